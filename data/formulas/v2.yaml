# cost = base + move + skill + defense + health + actions + each weapon + each ability
# weapon = range + attacks × damage × reach

format: 1
version: v2
shape: sum
coefficients:
  base: 0
  move: { 0: 0, 1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0, 7: 0, 8: 2, 9: 4, 10: 6, 11: 9, 12: 11 }
  skill: { 2: 14, 3: 7, 4: 1, 5: 0, 6: 0 }
  defense: { 2: 28, 3: 16, 4: 5, 5: 0, 6: 0 }
  health: { 1: 0, 2: 0, 3: 0, 4: 1, 5: 4, 6: 8, 7: 12, 8: 15, 9: 19, 10: 23, 11: 26, 12: 28, 13: 31, 14: 33, 15: 35, 16: 37, 17: 38, 18: 39, 19: 41, 20: 42 }
  actions: { 1: 0, 2: 8, 3: 9, 4: 10, 5: 10 }
  range: { 1: 0, 3: 0, 6: 0, 9: 0, 12: 0, 18: 8, 24: 16, 36: 25 }
  attacks: { 1: 1, 2: 2, 3: 3, 4: 5, 5: 6, 6: 7, 7: 8, 8: 8 }
  damage: { 1: 1, 2: 2.1, 3: 3.3, 4: 4.5, 5: 5.7, 6: 7 }
  reach: { 1: 1, 3: 1.6, 6: 2.35, 9: 3.1, 12: 3.95, 18: 5.2, 24: 6.4, 36: 7.95 }
abilities:
  Charge: 9
  Sprint: 0
  Blast: 7
  Heal: 4
  Guard: 3
  Precise: 4
  Pierce: 4
rounding: 1
fittedOn:
  cards: the standard card space
  battles: 24000
  play: mission annihilation, terrain open, tactics standard, charge stacks
  seed: 1
  command: oddsmith fit --shape sum --save formulas/v2.yaml --pairs 4000 --quick
