kind: thrum-bout
title: Sid against enemies of each tier
build: sid.yaml
sweep:
  enemy.tier: { from: 0, to: 6 }
  enemy.type: [Biffer, Plinker]
