kind: check
title: What are a modifier and advantage worth?
sweep:
  modifier: { from: -3, to: 3 }
  roll: [disadvantage, normal, advantage]
