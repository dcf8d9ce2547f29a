kind: fight
title: Which stance against an orc?
heroes: { name: Bran, origin: human, armor: 1 }
monsters: { name: Orc, hp: 15, damage: 5, armor: 1 }
sweep:
  heroes.stance: [low, normal, high, best]
