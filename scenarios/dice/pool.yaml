kind: dice
title: What does each die add to a pool?
# Each die succeeds on 8 or more, and a 10 rolls one more die.
expression: (@pool)d10!>=10>=8
bands: { failure: 0, success: 1+, triumph: 3+ }
sweep:
  values.pool: { from: 1, to: 12 }
