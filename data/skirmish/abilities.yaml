# Charge is the game's one example of an ability. The others are oddsmith's own, and no part of the game.
# To add yours, write a file like this one and name it under `abilities` in a scenario.
format: 1
abilities:
  - name: Charge
    source: game
    text: Move, then attack.
    move: full
    attack: true

  - name: Sprint
    source: oddsmith
    text: Move again.
    move: full

  - name: Blast
    source: oddsmith
    text: Attack a target and every other enemy within 2" of it.
    attack: true
    area: 2

  - name: Heal
    source: oddsmith
    text: This miniature or a friend within 6" regains 1 health.
    heal: 1
    range: 6

  - name: Guard
    source: oddsmith
    text: Until its next activation, this miniature needs 1 less to block.
    guard: 1

  - name: Precise
    source: oddsmith
    text: In every attack, roll one missed die again.
    passive: true
    reroll: 1

  - name: Pierce
    source: oddsmith
    text: Against every attack by this miniature, the defender needs 1 more to block.
    passive: true
    pierce: 1

  # Examples of what the language can say. The v4 versions price them; v1 to v3 do not.

  - name: Banner
    source: oddsmith
    example: true
    text: Other friends within 6" need 1 less to hit.
    when: always
    whom: friends
    range: 6
    change: { skill: +1 }

  - name: Poison
    source: oddsmith
    example: true
    text: A miniature that it hits loses 1 health as each of its next 2 activations starts.
    when: on-hit
    damage: 1
    lasts: 2

  - name: Stun
    source: oddsmith
    example: true
    text: A miniature that it hits has 1 action fewer until its next activation is over.
    when: on-hit
    whom: target
    change: { actions: -1 }

  - name: Regeneration
    source: oddsmith
    example: true
    text: At the start of each turn, it regains 1 health.
    when: turn-start
    heal: 1

  - name: Bomb
    source: oddsmith
    example: true
    text: Once a battle, attack a target within 8" and every other enemy within 2" of it, with 3 dice of damage 2.
    uses: 1
    attack: { range: 0-8, attacks: 3, damage: 2, area: 2 }

  - name: Firebolt
    source: oddsmith
    example: true
    text: Attack a target within 12" with D3 dice of damage D3, which hit on 3+.
    attack: { range: 0-12, attacks: D3, damage: D3, skill: 3+ }

  - name: Counter-attack
    source: oddsmith
    example: true
    text: Once a turn, when a melee weapon hits it and it still stands, it attacks back with one.
    when: when-hit
    perTurn: 1
    weapon: melee
    attack: true

  - name: Flight
    source: oddsmith
    example: true
    text: It moves 2" farther, passes over terrain, and leaves melee freely.
    when: always
    change: { move: +2, flying: true }

  - name: Ambush
    source: oddsmith
    example: true
    text: Once both sides have deployed, it may move up to 9".
    when: deployment
    move: 9

  - name: Summon
    source: oddsmith
    example: true
    text: Twice a battle, place an Imp 1" ahead. It activates from the next turn.
    uses: 2
    place:
      name: Imp
      move: 6
      skill: 4+
      defense: 6+
      health: 2
      actions: 2
      weapons: { name: Claws, range: melee, attacks: 2, damage: 1 }

  - name: Slow
    source: oddsmith
    example: true
    drawback: true
    text: It moves 2" less.
    when: always
    change: { move: -2 }

  - name: Cowardly
    source: oddsmith
    example: true
    drawback: true
    text: After it is hit, it needs 1 more to hit until the end of its next activation.
    when: when-hit
    whom: self
    change: { skill: -1 }

  - name: Bodkins
    source: oddsmith
    example: true
    text: Against its ranged weapons, the defender needs 1 more to block.
    when: always
    weapon: ranged
    change: { pierce: +1 }

  - name: Explosion
    source: oddsmith
    example: true
    text: When it is removed, every enemy within 3" loses D3 health.
    when: on-removal
    whom: enemies
    range: 3
    damage: D3
