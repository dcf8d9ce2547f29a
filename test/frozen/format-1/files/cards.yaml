format: 1
cards:
  - { name: Pikeman, count: 2, move: 6", skill: 4+, defense: 4+, health: 4, actions: 2, weapons: [{ name: Pike, range: melee, attacks: 2, damage: 1 }] }
  - { name: Lancer, move: 8, skill: 3, defense: 5, health: 5, actions: 3, weapons: [{ name: Lance, range: [0, 1], attacks: 2, damage: 2 }], abilities: [Charge] }
