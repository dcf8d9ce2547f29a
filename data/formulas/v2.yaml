# cost = base + move + skill + defense + health + actions + each weapon + each ability
# weapon = range + attacks × damage × reach

format: 1
version: v2
game: skirmish
shape: sum
coefficients:
  base: -15
  move: { 0: 0, 1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 1, 7: 1, 8: 2, 9: 2, 10: 3, 11: 3, 12: 4 }
  skill: { 2: 12, 3: 8, 4: 4, 5: 0, 6: 0 }
  defense: { 2: 23, 3: 13, 4: 6, 5: 1, 6: 0 }
  health: { 1: 0, 2: 0, 3: 0, 4: 3, 5: 6, 6: 9, 7: 12, 8: 14, 9: 16, 10: 19, 11: 22, 12: 24, 13: 25, 14: 27, 15: 28, 16: 29, 17: 29, 18: 30, 19: 30, 20: 30 }
  actions: { 1: 0, 2: 8, 3: 9, 4: 9, 5: 9 }
  range: { 1: 0, 3: 0, 6: 0, 9: 0, 12: 0, 18: 2, 24: 3, 36: 5 }
  attacks: { 1: 4, 2: 9, 3: 13, 4: 16, 5: 18, 6: 20, 7: 20, 8: 22 }
  damage: { 1: 1, 2: 1.85, 3: 2.4, 4: 2.9, 5: 3.25, 6: 3.5 }
  reach: { 1: 0.3, 3: 0.4, 6: 0.6, 9: 0.75, 12: 1, 18: 1.55, 24: 2.15, 36: 3.2 }
abilities:
  Charge: 9
  Sprint: 3
  Blast: 6
  Heal: 3
  Guard: 3
  Precise: 3
  Pierce: 3
rounding: 1
fittedOn:
  cards: the standard card space
  battles: 144000
  play: mission annihilation, terrain open, tactics standard, charge stacks
  seed: 1
  command: oddsmith fit --shape sum --save v2.yaml
definitions:
  Charge: { move: full, attack: true }
  Sprint: { move: full }
  Blast: { attack: true, area: 2 }
  Heal: { heal: 1, range: 6 }
  Guard: { guard: 1 }
  Precise: { passive: true, reroll: 1 }
  Pierce: { passive: true, pierce: 1 }
