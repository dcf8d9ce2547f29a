kind: day
title: Four fights, with and without a rest
heroes: party.yaml
sweep:
  encounters:
    pressing on:
      - &goblins { name: Goblins, monsters: { name: Goblin, hp: 5, damage: 2, count: 2 } }
      - &wolf { name: Wolf, monsters: { name: Wolf, hp: 10, damage: 1 } }
      - *goblins
      - &orc { name: Orc, monsters: { name: Orc, hp: 15, damage: 5, armor: 1 } }
    resting halfway: [*goblins, *wolf, rest, *goblins, *orc]
precision: 0.004
