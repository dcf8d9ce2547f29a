# HOUSE RULINGS. The game names these abilities and traits but gives them no numbers; these are oddsmith's.
# The traits lurking and outclassing are oddsmith's altogether: harsher forms of sneaky and elite soldier.
# To change or add one, copy this file and name the copy under a scenario's `abilities` key.
# docs/reference/rpg.md explains each key.
format: 1

abilities:
  - name: alter environment
    text: Darkness, mud or fire turns the ground against the whole party.
    uses: 1
    everyHero: true
    penalty: 1
    resist: 10
  - name: breath
    aliases: [blast, gas]
    text: One great gout that catches everyone.
    uses: 1
    damage: 0
    everyHero: true
    resist: 10
  - name: disarm
    text: The hero fights on with whatever is to hand.
    penalty: 1
    resist: 10
  - name: dismember
    text: A blow that maims.
    damage: 3
    injury: true
    resist: 10
  - name: drain
    text: Life passes from the hero to the monster, whatever the armor.
    damage: -2
    ignoresArmor: true
    drain: 2
    resist: 10
  - name: invisible
    text: It fades from sight, and everyone's next swing is blind.
    everyHero: true
    disadvantage: true
  - name: knockback
    text: A lighter blow that throws the hero out of reach.
    damage: -2
    loseExchange: true
    resist: 10
  - name: morph
    text: It takes a fiercer shape and lashes out.
    uses: 1
    damage: 4
    disadvantage: true
  - name: reaction attack
    aliases: [reaction]
    text: It strikes back at whoever wounds it.
    when: hit
    damage: -3
    resist: 7
  - name: stun
    text: The hero reels and cannot act.
    loseExchange: true
    disadvantage: true
    resist: 10
  - name: swarm
    text: Many small bites find the gaps in everyone's armor.
    damage: -3
    everyHero: true
    ignoresArmor: true
    resist: 7
  - name: trip
    text: The hero goes down and must fight from the ground.
    damage: -2
    disadvantage: true
    resist: 10

traits:
  - name: calculating
    text: It gives little away, and picks on the weak.
    when: always
    penalty: 1
    hunts: true
  - name: elite soldier
    aliases: [elite]
    text: It keeps its nerve and its place.
    note: For disadvantage on every roll against it, use the trait outclassing.
    when: always
    steadfast: true
  - name: feral
    text: It holds nothing back.
    when: always
    damage: 1
  - name: grappling
    text: A hero who misses is seized as well as hurt.
    disadvantage: true
    resist: 10
  - name: lurking
    text: Nobody ever sees it coming.
    when: start
    disadvantage: true
  - name: outclassing
    text: Far better trained than the heroes.
    when: always
    disadvantage: true
  - name: sneaky
    text: It is hard to spot before it strikes.
    note: For disadvantage on every hero's first roll, with no roll to detect it, use the trait lurking.
    when: start
    ambush: true
