kind: dice
title: Is advantage worth more than +1?
bands: rpg
sweep:
  expression: [3d6kl2+1, 2d6+1, 2d6+2, 3d6kh2+1]
