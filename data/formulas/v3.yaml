# cost = (fighting + shooting) × actions × each ability + base
# fighting = melee × move × toughness × (unarmed + blows) ^ blowPower
# shooting = shots × toughness ^ toughPower
# toughness = defense × health
# A weapon's blows are skill × attacks × damage, and its shots are range × its blows.
# Of several weapons, take the most blows + spare × the others, and the same for shots.

format: 1
version: v3
shape: best
coefficients:
  base: 7.3
  melee: 5.1
  move: { 0: 0.31, 1: 0.44, 2: 0.55, 3: 0.66, 4: 0.78, 5: 0.91, 6: 1, 7: 1.09, 8: 1.17, 9: 1.22, 10: 1.26, 11: 1.28, 12: 1.3 }
  skill: { 2: 1.47, 3: 1.27, 4: 1, 5: 0.73, 6: 0.39 }
  defense: { 2: 2.27, 3: 1.39, 4: 1, 5: 0.77, 6: 0.61 }
  health: { 1: 0.33, 2: 0.52, 3: 0.68, 4: 0.84, 5: 1, 6: 1.17, 7: 1.41, 8: 1.59, 9: 1.74, 10: 1.89, 11: 2.04, 12: 2.2, 13: 2.36, 14: 2.51, 15: 2.66, 16: 2.8, 17: 2.95, 18: 3.09, 19: 3.23, 20: 3.36 }
  actions: { 1: 1, 2: 1.48, 3: 1.48, 4: 1.51, 5: 1.57 }
  range: { 1: 0, 3: 0.3, 6: 0.3, 9: 2, 12: 4.8, 18: 9.9, 24: 14.7, 36: 17.9 }
  attacks: { 1: 1, 2: 1.59, 3: 2.16, 4: 2.77, 5: 3.2, 6: 3.58, 7: 3.92, 8: 4.21 }
  damage: { 1: 1, 2: 1.73, 3: 2.22, 4: 2.61, 5: 2.92, 6: 3.18 }
  blowPower: 0.75
  toughPower: 0.51
  unarmed: 0.06
  spare: 0.02
abilities:
  Charge: { 1: 1.37, 2: 1.76, 5: 2.15 }
  Sprint: { 1: 1.01, 2: 1.04, 5: 1.18 }
  Blast: { 1: 1.01, 2: 1.22, 5: 1.64 }
  Heal: { 1: 1.01, 2: 1.11, 5: 1.38 }
  Guard: { 1: 1.01, 2: 1.14, 5: 1.22 }
  Precise: { 1: 1.19, 2: 1.19, 5: 1.19 }
  Pierce: { 1: 1.16, 2: 1.16, 5: 1.24 }
rounding: 1
fittedOn:
  cards: the standard card space
  battles: 146880
  play: mission annihilation, terrain open, tactics standard, charge stacks
  seed: 1
  command: oddsmith fit --shape best --save v3.yaml
