# cost = base × move × skill × defense × health × actions × weapons × each ability
# weapons = unarmed + the strongest weapon + spare × the others
# weapon = range × attacks × damage

format: 1
version: formula-product
shape: product
coefficients:
  base: 5.2
  move: { 0: 0.6, 1: 0.7, 2: 0.79, 3: 0.87, 4: 0.93, 5: 0.98, 6: 1, 7: 1.02, 8: 1.05, 9: 1.06, 10: 1.06, 11: 1.06, 12: 1.06 }
  skill: { 2: 1.43, 3: 1.25, 4: 1, 5: 0.81, 6: 0.58 }
  defense: { 2: 1.85, 3: 1.29, 4: 1, 5: 0.84, 6: 0.72 }
  health: { 1: 0.4, 2: 0.59, 3: 0.74, 4: 0.87, 5: 1, 6: 1.12, 7: 1.25, 8: 1.36, 9: 1.46, 10: 1.55, 11: 1.64, 12: 1.73, 13: 1.82, 14: 1.91, 15: 2, 16: 2.07, 17: 2.15, 18: 2.23, 19: 2.3, 20: 2.38 }
  actions: { 1: 1, 2: 1.5, 3: 1.5, 4: 1.51, 5: 1.56 }
  range: { 1: 1, 3: 1.17, 6: 1.45, 9: 1.78, 12: 2.21, 18: 3.23, 24: 4.09, 36: 5.61 }
  attacks: { 1: 1, 2: 1.58, 3: 2.11, 4: 2.49, 5: 2.84, 6: 3.12, 7: 3.3, 8: 3.44 }
  damage: { 1: 1, 2: 1.54, 3: 1.91, 4: 2.23, 5: 2.5, 6: 2.72 }
  unarmed: 0.37
  spare: 0.11
abilities:
  Charge: 1.5
  Sprint: 1.04
  Blast: 1.34
  Heal: 1.16
  Guard: 1.07
  Precise: 1.11
  Pierce: 1.16
rounding: 1
fittedOn:
  cards: the standard card space
  battles: 7440
  play: mission annihilation, terrain open, tactics standard, charge stacks
  seed: 1
  command: oddsmith fit --shape product --save formula-product.yaml --quick
