# Four new heroes, ready to play. Name this file under `heroes`, or after `--party`.
heroes:
  - { name: Bran, origin: human, armor: light, shield: true }
  - { name: Sylvi, origin: elf, weapon: bow, armor: light }
  - { name: Dagna, origin: dwarf, armor: medium, stubborn: true }
  - { name: Pip, origin: smallfolk, brave: true }
