# cost = base + move + skill + defense + health + actions + each weapon + each ability
# weapon = range + attacks × damage × reach (× minRange, if it has one)

format: 1
version: v4-sum
game: skirmish
shape: sum
coefficients:
  base: 5
  move: { 2: 0.4, 3: 0.4, 4: 0.4, 5: 0.4, 6: 2, 7: 4, 8: 5, 9: 7, 10: 12 }
  skill: { 2: 11, 3: 7, 4: 0, 5: 0, 6: 0 }
  defense: { 2: 21, 3: 12, 4: 4, 5: 0, 6: 0 }
  health: { 1: 0, 2: 0, 3: 0, 4: 2, 5: 6, 6: 9, 7: 14, 8: 17, 9: 21, 10: 23, 11: 23, 12: 23, 13: 24, 14: 25 }
  actions: { 1: 0, 2: 11, 3: 11, 4: 13 }
  range: { 1: 0, 3: 0, 6: 0, 9: 0, 12: 0, 18: 3, 24: 3 }
  attacks: { 1: 2, 2: 6, 3: 8, 4: 12, 5: 34, 6: 34 }
  damage: { 1: 1, 2: 2.8, 3: 3.7, 4: 5.15 }
  reach: { 1: 0.1, 3: 0.35, 6: 0.65, 9: 0.8, 12: 1, 18: 1.6, 24: 2.05 }
  minRange: { 0: 1, 1: 1, 3: 1, 6: 0.9, 12: 0.65, 36: 0.25 }
abilities:
  Charge: 13
  Sprint: 1
  Blast: 11
  Heal: 3
  Guard: 1
  Precise: 14
  Pierce: 11
  Banner: 1
  Poison: 10
  Stun: 1
  Regeneration: 1
  Bomb: 1
  Firebolt: 23
  Counter-attack: 1
  Flight: 10
  Ambush: 11
  Summon: 17
  Slow: 0
  Cowardly: 0
  Bodkins: 11
  Explosion: 1
drawbacks: [ Slow, Cowardly ]
legal:
  cards: { move: [ 2, 10 ], health: [ 1, 14 ], actions: [ 1, 4 ], range: [ 1, 24 ], attacks: [ 1, 6 ], damage: [ 1, 4 ], weapons: [ 0, 2 ], abilities: [ 0, 2 ] }
rounding: 1
definitions:
  Charge: { move: full, attack: true }
  Sprint: { move: full }
  Blast: { attack: true, area: 2 }
  Heal: { heal: 1, range: 6 }
  Guard: { guard: 1 }
  Precise: { passive: true, reroll: 1 }
  Pierce: { passive: true, pierce: 1 }
  Banner: { when: always, range: 6, whom: friends, change: { skill: 1 } }
  Poison: { when: on-hit, damage: 1, lasts: 2 }
  Stun: { when: on-hit, whom: target, change: { actions: -1 } }
  Regeneration: { when: turn-start, heal: 1 }
  Bomb: { attack: { range: [ 0, 8 ], attacks: 3, damage: 2, area: 2 }, uses: 1 }
  Firebolt: { attack: { range: [ 0, 12 ], attacks: D3, damage: D3, skill: 3 } }
  Counter-attack: { when: when-hit, attack: true, weapon: melee, perTurn: 1 }
  Flight: { when: always, change: { move: 2, flying: true } }
  Ambush: { when: deployment, move: 9 }
  Summon: { place: { name: Imp, move: 6, skill: 4, defense: 6, health: 2, actions: 2, weapons: [ { name: Claws, range: [ 0, 1 ], attacks: 2, damage: 1 } ], abilities: [] }, uses: 2 }
  Slow: { when: always, change: { move: -2 }, drawback: true }
  Cowardly: { when: when-hit, whom: self, change: { skill: -1 }, drawback: true }
  Bodkins: { when: always, change: { pierce: 1 }, weapon: ranged }
  Explosion: { when: on-removal, range: 3, whom: enemies, damage: D3 }
fittedOn:
  cards: the standard card space
  battles: 147312
  play: mission annihilation, mission objectives, terrain open, tactics standard, charge stacks, leavingMelee free, deployment spread, tableSize 36x36, linesApart 24, turns 12, turns 5, markers 3, markerReach 3
  seed: 1
  command: oddsmith fit --shape sum --save v4-sum.yaml --free Banner --free Poison --free Stun --free Regeneration --free Bomb --free Firebolt --free Counter-attack --free Flight --free Ambush --free Summon --free Slow --free Cowardly --free Bodkins --free Explosion --baseline v3 --legal move=2-10 --legal health=1-14 --legal actions=1-4 --legal weapons=0-2 --legal range=1-24 --legal attacks=1-6 --legal damage=1-4 --legal abilities=0-2 --mission annihilation,objectives --exploits 2 --points 50 --pairs 12000
