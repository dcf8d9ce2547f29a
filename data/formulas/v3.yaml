# cost = (fighting + shooting) × actions × each ability + base
# fighting = melee × move × toughness × (unarmed + blows) ^ blowPower
# shooting = shots × toughness ^ toughPower
# toughness = defense × health
# A weapon's blows are skill × attacks × damage, and its shots are range × its blows.
# Of several weapons, take the most blows + spare × the others, and the same for shots.

format: 1
version: v3
game: skirmish
shape: best
coefficients:
  base: 9.2
  melee: 5.3
  move: { 0: 0.32, 1: 0.46, 2: 0.58, 3: 0.7, 4: 0.81, 5: 0.92, 6: 1, 7: 1.09, 8: 1.22, 9: 1.33, 10: 1.42, 11: 1.5, 12: 1.58 }
  skill: { 2: 1.54, 3: 1.28, 4: 1, 5: 0.72, 6: 0.38 }
  defense: { 2: 2.1, 3: 1.43, 4: 1, 5: 0.77, 6: 0.64 }
  health: { 1: 0.2, 2: 0.44, 3: 0.64, 4: 0.83, 5: 1, 6: 1.13, 7: 1.33, 8: 1.44, 9: 1.58, 10: 1.73, 11: 1.87, 12: 1.99, 13: 2.11, 14: 2.23, 15: 2.36, 16: 2.5, 17: 2.65, 18: 2.83, 19: 3.04, 20: 3.25 }
  actions: { 1: 1, 2: 1.45, 3: 1.45, 4: 1.52, 5: 1.52 }
  range: { 1: 0, 3: 0.2, 6: 1.1, 9: 2.5, 12: 4.1, 18: 9, 24: 14, 36: 17.2 }
  attacks: { 1: 1, 2: 1.75, 3: 2.36, 4: 2.91, 5: 3.45, 6: 4.06, 7: 4.7, 8: 5.32 }
  damage: { 1: 1, 2: 1.64, 3: 2.13, 4: 2.52, 5: 2.81, 6: 3.15 }
  blowPower: 0.73
  toughPower: 0.56
  unarmed: 0.14
  spare: 0.04
abilities:
  Charge: { 1: 1.32, 2: 1.79, 5: 2.15 }
  Sprint: { 1: 1.01, 2: 1.03, 5: 1.15 }
  Blast: { 1: 1.1, 2: 1.35, 5: 1.63 }
  Heal: { 1: 1.01, 2: 1.14, 5: 1.36 }
  Guard: { 1: 1.02, 2: 1.08, 5: 1.22 }
  Precise: { 1: 1.26, 2: 1.26, 5: 1.26 }
  Pierce: { 1: 1.3, 2: 1.3, 5: 1.31 }
rounding: 1
fittedOn:
  cards: the standard card space
  battles: 149280
  play: mission annihilation, terrain open, tactics standard, charge stacks
  seed: 1
  command: oddsmith fit --shape best --save v3.yaml --exploits 8
definitions:
  Charge: { move: full, attack: true }
  Sprint: { move: full }
  Blast: { attack: true, area: 2 }
  Heal: { heal: 1, range: 6 }
  Guard: { guard: 1 }
  Precise: { passive: true, reroll: 1 }
  Pierce: { passive: true, pierce: 1 }
