kind: thrum-bout
title: Sid against enemies of each tier
build:
  name: Sid
  level: 1
  traits: [Rake, Skirmisher]
  attributes: { END: 1, FIN: 1 }
  training: { Dueling: 2, Kineticism: 1 }
sweep:
  enemy.tier: { from: 0, to: 6 }
  enemy.type: [Biffer, Plinker]
