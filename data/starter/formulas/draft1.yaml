# cost = move + 2(7 − skill) + 2(7 − defense) + 2·health + 3·actions
#        + for each weapon (maximum range / 3 + 2·attacks·damage) + 3 for Charge
#
# To use it, name it in the scenarios in place of v4.
# To fit a fairer one: oddsmith fit --from v4 --roster roster.yaml --save formulas/draft2.yaml
format: 1
version: draft1
about: A first guess, to be edited or refitted.
shape: sum
coefficients:
  move: 1
  skill: 2
  defense: 2
  health: 2
  actions: 3
  range: 1/3
  attacks: 2
  damage: 1
abilities:
  Charge: 3
rounding: 1
