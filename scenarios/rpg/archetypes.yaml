kind: fight
title: Who should be the fourth hero?
monsters:
  - { name: Orc, hp: 15, damage: 5, armor: 1 }
  - { name: Goblin, hp: 5, damage: 2, count: 2 }
precision: 0.004
sweep:
  heroes:
    another fighter: [&three { name: Fighter, armor: light, count: 3 }, { name: Fourth, armor: light }]
    Aria: [*three, { from: "oddsmith:rpg/heroes.yaml", name: Aria }]
    a healer: [*three, { from: "oddsmith:rpg/heroes.yaml", name: Healer }]
    a mage: [*three, { from: "oddsmith:rpg/heroes.yaml", name: Mage }]
    a protector: [*three, { from: "oddsmith:rpg/heroes.yaml", name: Protector }]
    a rogue: [*three, { from: "oddsmith:rpg/heroes.yaml", name: Rogue }]
