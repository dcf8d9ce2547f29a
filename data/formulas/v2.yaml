# cost = base + move + skill + defense + health + actions + each weapon + each ability
# weapon = range + attacks × damage × reach

format: 1
version: v2
shape: sum
coefficients:
  base: -10
  move: { 0: 0, 1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0, 7: 1, 8: 1, 9: 1, 10: 2, 11: 3, 12: 5 }
  skill: { 2: 13, 3: 8, 4: 3, 5: 0, 6: 0 }
  defense: { 2: 20, 3: 14, 4: 6, 5: 0, 6: 0 }
  health: { 1: 0, 2: 0, 3: 0, 4: 2, 5: 5, 6: 8, 7: 12, 8: 15, 9: 18, 10: 20, 11: 22, 12: 23, 13: 25, 14: 27, 15: 29, 16: 31, 17: 33, 18: 36, 19: 39, 20: 43 }
  actions: { 1: 0, 2: 9, 3: 10, 4: 10, 5: 10 }
  range: { 1: 0, 3: 0, 6: 0, 9: 0, 12: 0, 18: 2, 24: 4, 36: 4 }
  attacks: { 1: 4, 2: 9, 3: 12, 4: 16, 5: 19, 6: 22, 7: 23, 8: 25 }
  damage: { 1: 1, 2: 1.9, 3: 2.65, 4: 3.15, 5: 3.4, 6: 3.6 }
  reach: { 1: 0.2, 3: 0.35, 6: 0.5, 9: 0.7, 12: 1, 18: 1.7, 24: 2.35, 36: 3.35 }
abilities:
  Charge: 9
  Sprint: 2
  Blast: 5
  Heal: 2
  Guard: 3
  Precise: 4
  Pierce: 3
rounding: 1
fittedOn:
  cards: the standard card space
  battles: 144000
  play: mission annihilation, terrain open, tactics standard, charge stacks
  seed: 1
  command: oddsmith fit --shape sum --save v2.yaml
