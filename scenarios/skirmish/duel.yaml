kind: duel
title: How much health does an Ogre need to outlast a Fencer?
a: { from: roster.yaml, name: Ogre }
b: { from: roster.yaml, name: Fencer }
sweep:
  first: [a, b]
  a.health: { from: 2, to: 12 }
