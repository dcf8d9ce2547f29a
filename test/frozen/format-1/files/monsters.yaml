format: 1
monsters:
  - { name: Orc, hp: 15, damage: dangerous, armor: light, abilities: [stun], traits: [feral] }
  - { name: Goblin, hp: 5, damage: 2, size: small }
