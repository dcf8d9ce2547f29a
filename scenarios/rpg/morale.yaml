kind: fight
title: A war band that may break, and a party that may run
heroes: party.yaml
monsters:
  - { name: Orc, hp: 15, damage: 5, armor: 1, leader: true, morale: 9 }
  - { name: Goblin, hp: 5, damage: 2, count: 3, morale: 6 }
  - { name: Wolf, hp: 8, damage: 1, arrives: 3 }
precision: 0.004
sweep:
  rulings.morale: [never, score, half]
  rulings.retreat: [never, down]
