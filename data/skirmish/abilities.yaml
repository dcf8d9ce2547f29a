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
