# Heroes to pick from: { from: "oddsmith:rpg/heroes.yaml", name: Aria }.
# HOUSE RULINGS: Aria is the game's example hero, but her armor, all abilities' numbers and the other heroes are oddsmith's.
format: 1
heroes:
  # Her one proficiency is stealth, so she has none in a fight.
  - { name: Aria, origin: elf, weapon: bow, armor: light, proficiency: 0, skills: [stealth], abilities: [shadowstep] }
  - { name: Healer, armor: light, abilities: [healing touch] }
  - { name: Mage, weapon: magic, abilities: [fireball, firebolt] }
  - { name: Protector, origin: human, armor: medium, shield: true, abilities: [protect] }
  - { name: Rogue, armor: light, skills: [traps], abilities: [lucky] }
