# cost = base × move × skill × defense × health × actions × weapons × each ability
# weapons = unarmed + the strongest weapon + spare × the others
# weapon = range × attacks × damage

format: 1
version: v3
shape: product
coefficients:
  base: 6
  move: { 0: 0.72, 1: 0.79, 2: 0.84, 3: 0.88, 4: 0.91, 5: 0.96, 6: 1, 7: 1.01, 8: 1.04, 9: 1.1, 10: 1.16, 11: 1.22, 12: 1.27 }
  skill: { 2: 1.36, 3: 1.19, 4: 1, 5: 0.77, 6: 0.5 }
  defense: { 2: 1.76, 3: 1.25, 4: 1, 5: 0.84, 6: 0.72 }
  health: { 1: 0.44, 2: 0.62, 3: 0.75, 4: 0.88, 5: 1, 6: 1.11, 7: 1.24, 8: 1.35, 9: 1.43, 10: 1.51, 11: 1.58, 12: 1.66, 13: 1.73, 14: 1.81, 15: 1.87, 16: 1.94, 17: 1.99, 18: 2.03, 19: 2.05, 20: 2.07 }
  actions: { 1: 1, 2: 1.37, 3: 1.46, 4: 1.46, 5: 1.47 }
  range: { 1: 1, 3: 1.18, 6: 1.36, 9: 1.64, 12: 2.13, 18: 3.02, 24: 3.86, 36: 4.81 }
  attacks: { 1: 1, 2: 1.58, 3: 2.07, 4: 2.46, 5: 2.84, 6: 3.21, 7: 3.58, 8: 3.95 }
  damage: { 1: 1, 2: 1.55, 3: 1.94, 4: 2.24, 5: 2.45, 6: 2.61 }
  unarmed: 0.46
  spare: 0
abilities:
  Charge: 1.54
  Sprint: 1.09
  Blast: 1.19
  Heal: 1.15
  Guard: 1.14
  Precise: 1.12
  Pierce: 1.23
rounding: 1
fittedOn:
  cards: the standard card space
  battles: 24000
  play: mission annihilation, terrain open, tactics standard, charge stacks
  seed: 1
  command: oddsmith fit --shape product --save formulas/v3.yaml --pairs 4000 --quick
