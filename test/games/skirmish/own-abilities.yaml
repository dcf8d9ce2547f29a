# A designer's abilities for a fantasy range, which between them use every key of the language.
format: 1
abilities:
  - { name: Life drain, when: on-hit, heal: 1 }
  - { name: Fear, when: always, whom: enemies, range: 6, change: { skill: -1 } }
  - { name: Knock-back, when: on-hit, push: 3 }
  - { name: Thorns, when: when-hit, damage: 1 }
  - { name: Command, whom: friend, range: 9, move: 3 }
  - { name: Hit and run, attack: true, also: { move: half } }
  - { name: Whirlwind, attack: true, whom: enemies }
  - { name: Rage, when: when-hit, whom: self, change: { attacks: +1 }, lasts: battle }
  - { name: Teleport, uses: 1, whom: self, change: { flying: true }, lasts: 0, also: { move: 12 } }
  - { name: Hex, roll: 3+, whom: target, range: 30, change: { defense: -1 }, lasts: 2 }
  - { name: Healing aura, when: turn-end, whom: friends, range: 12, heal: D3 }
  - name: Split
    when: on-removal
    place: { name: Ooze, count: 2, move: 3, skill: 4, defense: 6, health: 1, actions: 1, abilities: Explosion }
  - {
      name: Raise,
      when: turn-start,
      uses: 2,
      place: { name: Husk, move: 4, skill: 5, defense: 6, health: 1, actions: 1 },
    }
  - { name: Aim, whom: self, change: { skill: +1 }, lasts: 0, also: { attack: true } }
  - { name: Net, when: on-hit, weapon: ranged, whom: target, change: { move: -3, skill: -1, flying: false } }
  - { name: Flurry, attack: true, also: { attack: true } }
  - { name: Shockwave, uses: 1, whom: enemies, range: 24, push: 3, change: { skill: -1 } }
  - { name: Harpoon, attack: { range: 0-30, attacks: 2D3, damage: D3-1 }, push: -6 }
  - { name: Shield wall, whom: friends, range: 12, guard: 1 }
  - { name: Last stand, when: on-removal, attack: true }
  - { name: Riposte, when: when-hit, attack: true }
  - { name: Martyr, uses: 1, whom: self, damage: 1000, also: { whom: everyone, range: 24, damage: 2 } }
  - { name: Dodge, when: when-hit, perTurn: 2, move: 2 }
  - { name: Dread, when: always, whom: enemies, range: 4, change: { actions: -1, range: -2 } }
  - { name: Mending, whom: wounded, range: 6, heal: 1, lasts: 3 }
