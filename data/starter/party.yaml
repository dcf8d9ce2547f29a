# The heroes that every monster is measured against.
heroes:
  - { name: Bran, origin: human, armor: light }
  - { name: Mira, origin: human, armor: light }
  - { name: Oswin, origin: human, armor: medium }
