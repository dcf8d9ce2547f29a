# One card for each kind of miniature. Replace these with your own.

- name: Militia
  move: 5
  skill: 5+
  defense: 5+
  health: 3
  actions: 2
  weapons:
    - { name: Club, range: melee, attacks: 2, damage: 1 }

- name: Spearman
  move: 5
  skill: 4+
  defense: 4+
  health: 5
  actions: 2
  weapons:
    - { name: Spear, range: melee, attacks: 2, damage: 2 }

- name: Scout
  move: 8
  skill: 4+
  defense: 6+
  health: 3
  actions: 2
  weapons:
    - { name: Sling, range: 1-12, attacks: 2, damage: 1 }

- name: Archer
  move: 5
  skill: 4+
  defense: 6+
  health: 4
  actions: 2
  weapons:
    - { name: Bow, range: 1-18, attacks: 2, damage: 1 }

- name: Raider
  move: 7
  skill: 4+
  defense: 5+
  health: 5
  actions: 2
  weapons:
    - { name: Axe, range: melee, attacks: 2, damage: 2 }
  abilities: [Charge]

- name: Knight
  move: 6
  skill: 3+
  defense: 4+
  health: 7
  actions: 2
  weapons:
    - { name: Sword, range: melee, attacks: 2, damage: 2 }
