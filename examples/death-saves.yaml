kind: death-saves
title: What is a bonus to death saves worth?
sweep:
  bonus: { from: 0, to: 5 }
expect:
  # With no bonus, 4761 in 8000 survive.
  - { metric: survives, min: 58%, max: 61%, where: { bonus: 0 } }
