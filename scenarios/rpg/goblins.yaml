kind: fight
title: Four goblins against four new heroes
monsters: { name: Goblin, hp: 5, damage: 2, count: 4 }
sweep:
  heroes.stance: [low, normal, high, best]
