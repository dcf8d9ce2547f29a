# A sample roster. The cards are oddsmith's own, and between them use every shipped ability.

- name: Levy
  move: 5
  skill: 5+
  defense: 6+
  health: 3
  actions: 2
  weapons:
    - { name: Pitchfork, range: melee, attacks: 2, damage: 1 }

- name: Spearman
  move: 5
  skill: 4+
  defense: 5+
  health: 5
  actions: 2
  weapons:
    - { name: Spear, range: melee, attacks: 2, damage: 2 }

- name: Swordsman
  move: 6
  skill: 3+
  defense: 4+
  health: 6
  actions: 2
  weapons:
    - { name: Sword, range: melee, attacks: 3, damage: 1 }

- name: Shieldbearer
  move: 4
  skill: 4+
  defense: 4+
  health: 8
  actions: 2
  weapons:
    - { name: Mace, range: melee, attacks: 2, damage: 2 }
  abilities: [Guard]

- name: Halberdier
  move: 5
  skill: 4+
  defense: 5+
  health: 5
  actions: 2
  weapons:
    - { name: Halberd, range: melee, attacks: 2, damage: 3 }
  abilities: [Pierce]

- name: Berserker
  move: 6
  skill: 4+
  defense: 6+
  health: 6
  actions: 2
  weapons:
    - { name: Twin axes, range: melee, attacks: 4, damage: 2 }
  abilities: [Charge]

- name: Knight
  move: 8
  skill: 3+
  defense: 3+
  health: 8
  actions: 3
  weapons:
    - { name: Lance, range: melee, attacks: 2, damage: 3 }
  abilities: [Charge]

- name: Fencer
  move: 7
  skill: 3+
  defense: 5+
  health: 4
  actions: 2
  weapons:
    - { name: Rapier, range: melee, attacks: 3, damage: 2 }
  abilities: [Precise]

- name: Hound
  move: 8
  skill: 4+
  defense: 6+
  health: 2
  actions: 3
  weapons:
    - { name: Bite, range: melee, attacks: 2, damage: 1 }
  abilities: [Sprint]

- name: Boar
  move: 7
  skill: 4+
  defense: 5+
  health: 6
  actions: 1
  weapons:
    - { name: Tusks, range: melee, attacks: 3, damage: 2 }
  abilities: [Charge]

- name: Ogre
  move: 5
  skill: 4+
  defense: 5+
  health: 10
  actions: 2
  weapons:
    - { name: Club, range: melee, attacks: 3, damage: 3 }

- name: Golem
  move: 4
  skill: 4+
  defense: 3+
  health: 10
  actions: 1
  weapons:
    - { name: Fists, range: melee, attacks: 4, damage: 3 }

- name: Slinger
  move: 6
  skill: 5+
  defense: 6+
  health: 3
  actions: 2
  weapons:
    - { name: Sling, range: 1-12, attacks: 2, damage: 1 }

- name: Archer
  move: 6
  skill: 4+
  defense: 6+
  health: 4
  actions: 2
  weapons:
    - { name: Bow, range: 1-18, attacks: 2, damage: 1 }

- name: Crossbowman
  move: 4
  skill: 4+
  defense: 5+
  health: 4
  actions: 1
  weapons:
    - { name: Crossbow, range: 1-18, attacks: 2, damage: 3 }
  abilities: [Pierce]

- name: Sharpshooter
  move: 5
  skill: 3+
  defense: 6+
  health: 3
  actions: 2
  weapons:
    - { name: Long rifle, range: 1-18, attacks: 1, damage: 3 }
  abilities: [Precise]

- name: Ranger
  move: 7
  skill: 3+
  defense: 5+
  health: 5
  actions: 2
  weapons:
    - { name: Short bow, range: 1-12, attacks: 2, damage: 2 }
    - { name: Knife, range: melee, attacks: 2, damage: 1 }

- name: Outrider
  move: 8
  skill: 4+
  defense: 5+
  health: 5
  actions: 3
  weapons:
    - { name: Javelins, range: 1-12, attacks: 2, damage: 1 }
  abilities: [Sprint]

- name: Bombardier
  move: 4
  skill: 5+
  defense: 5+
  health: 4
  actions: 2
  weapons:
    - { name: Firepots, range: 1-12, attacks: 2, damage: 2 }
  abilities: [Blast]

- name: Herbalist
  move: 5
  skill: 5+
  defense: 6+
  health: 4
  actions: 3
  weapons:
    - { name: Darts, range: 1-12, attacks: 1, damage: 1 }
  abilities: [Heal]

- name: Captain
  move: 6
  skill: 2+
  defense: 3+
  health: 8
  actions: 3
  weapons:
    - { name: Longsword, range: melee, attacks: 3, damage: 2 }
    - { name: Pistol, range: 1-12, attacks: 1, damage: 2 }
  abilities: [Guard]
