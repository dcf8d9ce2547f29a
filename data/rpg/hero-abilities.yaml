# HOUSE RULINGS. Shadowstep is the game's own example, which it gives no numbers; the others are oddsmith's altogether.
# To change or add one, define it under a scenario's `abilities` key. docs/reference/rpg.md explains each key.
format: 1

abilities:
  - name: shadowstep
    text: She vanishes from under the blow and reappears out of harm's way.
    when: down
    rescue: escape
    daily: 1
  - name: lucky
    text: Once a day, the blow that should have felled them goes wide.
    when: down
    rescue: dodge
    daily: 1
  - name: protect
    text: They step in, shield first.
    when: down
    rescue: protect
    uses: 1
  - name: healing touch
    text: A spell that closes wounds and tires the caster.
    when: turn
    heal: 0
    price: penalty
  - name: firebolt
    text: A spell that no armor stops and no monster fails to notice.
    when: turn
    damage: 0
    ignoresArmor: true
    price: attention
  - name: fireball
    text: A spell that scorches a whole group.
    when: turn
    damage: -2
    everyMonster: true
    price: lose
