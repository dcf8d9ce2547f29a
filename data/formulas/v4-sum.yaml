# cost = base + move + skill + defense + health + actions + each weapon + each ability
# weapon = range + attacks × damage × reach (× minRange, if it has one)

format: 1
version: v4-sum
game: skirmish
about: The game's own shape, fitted to both missions and against the min-maxer.
shape: sum
coefficients:
  base: 5
  move: { 2: 0.4, 3: 0.4, 4: 0.4, 5: 0.4, 6: 1, 7: 2, 8: 5, 9: 22, 10: 35 }
  skill: { 2: 11, 3: 6, 4: 0, 5: 0, 6: 0 }
  defense: { 2: 28, 3: 13, 4: 4, 5: 0, 6: 0 }
  health: { 1: 0, 2: 0, 3: 0, 4: 1, 5: 4, 6: 8, 7: 14, 8: 17, 9: 19, 10: 21, 11: 25, 12: 29, 13: 33, 14: 38 }
  actions: { 1: 0, 2: 11, 3: 11, 4: 25 }
  range: { 1: 0, 3: 0, 6: 0, 9: 0, 12: 0, 18: 4, 24: 10 }
  attacks: { 1: 3, 2: 6, 3: 9, 4: 13, 5: 24, 6: 34 }
  damage: { 1: 1, 2: 2.4, 3: 3.95, 4: 7.2 }
  reach: { 1: 0.3, 3: 0.4, 6: 0.6, 9: 0.75, 12: 1, 18: 1.7, 24: 2.75 }
  minRange: { 0: 1, 1: 0.9, 3: 0.9, 6: 0.85, 12: 0.7, 36: 0.35 }
abilities:
  Charge: 13
  Sprint: 9
  Blast: 25
  Heal: 3
  Guard: 1
  Precise: 1
  Pierce: 3
  Banner: 6
  Poison: 9
  Stun: 1
  Regeneration: 7
  Bomb: 7
  Firebolt: 6
  Counter-attack: 2
  Flight: 5
  Ambush: 10
  Summon: 24
  Slow: 0
  Cowardly: 0
  Bodkins: 3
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
  battles: 200016
  play: mission annihilation, mission objectives, terrain open, tactics standard, charge stacks, leavingMelee free, deployment spread, tableSize 36x36, linesApart 24, turns 12, turns 5, markers 3, markerReach 3
  seed: 1
  command: oddsmith fit --shape sum --save v4-sum.yaml --free Banner --free Poison --free Stun --free Regeneration --free Bomb --free Firebolt --free Counter-attack --free Flight --free Ambush --free Summon --free Slow --free Cowardly --free Bodkins --free Explosion --baseline v3 --legal move=2-10 --legal health=1-14 --legal actions=1-4 --legal weapons=0-2 --legal range=1-24 --legal attacks=1-6 --legal damage=1-4 --legal abilities=0-2 --mission annihilation,objectives --exploits 6 --points 50 --pairs 16000
