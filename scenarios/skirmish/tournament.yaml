kind: battle
title: "A tournament of tactics: the same warband on both sides"
a: raiders.yaml
b: raiders.yaml
trials: 4000
sweep:
  tactics.a: [naive, standard, lookahead]
  tactics.b: [naive, standard, lookahead]
