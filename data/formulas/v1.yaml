# cost = move + 2(7 − skill) + 2(7 − defense) + 2·health + 3·actions
#        + for each weapon (maximum range / 3 + 2·attacks·damage) + 3 for Charge
format: 1
version: v1
game: skirmish
about: Our stand-in for a designer's first guess. The game publishes no formula.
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
definitions:
  Charge: { move: full, attack: true }
