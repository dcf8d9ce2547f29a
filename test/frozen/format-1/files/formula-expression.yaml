# cost = a * health^b * (7 - skill)^c * sum(attacks * damage)^d, plus each ability

format: 1
version: formula-expression
shape: expression
expression: a * health^b * (7 - skill)^c * sum(attacks * damage)^d
coefficients:
  a: 3.91
  b: 0.63
  c: 0.484
  d: 0.556
abilities:
  Charge: 2
  Sprint: 7
  Blast: 20
  Heal: 15
  Guard: 1
  Precise: 5
  Pierce: 7
rounding: 1
fittedOn:
  cards: the standard card space
  battles: 7440
  play: mission annihilation, terrain open, tactics standard, charge stacks
  seed: 1
  command: oddsmith fit --expression 'a * health^b * (7 - skill)^c * sum(attacks * damage)^d' --save formula-expression.yaml --quick
