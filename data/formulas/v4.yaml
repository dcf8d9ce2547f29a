# cost = (fighting + shooting) × actions × each ability + holding + base
# fighting = melee × (speed + stand) × toughness × (unarmed + blows) ^ blowPower
# shooting = shots ^ shotPower × toughness ^ shotTough
# holding = hold × speed ^ holdSpeed × toughness ^ holdTough
# toughness = defense × health, and speed = move, or at least crawl
# A weapon's blows are skill × minRange × attacks × damage, and its shots are range × its blows.
# Of several weapons, take the most blows + spare × the others, and the same for shots.
# An ability's effects add to speed, skill, health, attacks, blows or shots. Its hits add to each weapon's attacks × damage,
# its volley is a further share of the weapons' shots, aimed × skill adds to shots, and its points add to the cost.

format: 1
version: v4
game: skirmish
shape: roles
coefficients:
  base: 0
  melee: 4.4
  hold: 18.8
  move: { 2: 0.08, 3: 0.3, 4: 0.54, 5: 0.84, 6: 1, 7: 1.06, 8: 1.18, 9: 1.42, 10: 1.53 }
  skill: { 2: 1.8, 3: 1.43, 4: 1, 5: 0.6, 6: 0.27 }
  defense: { 2: 1.73, 3: 1.23, 4: 1, 5: 0.84, 6: 0.74 }
  health: { 1: 0.51, 2: 0.57, 3: 0.72, 4: 0.87, 5: 1, 6: 1.04, 7: 1.19, 8: 1.28, 9: 1.36, 10: 1.47, 11: 1.58, 12: 1.61, 13: 1.68, 14: 1.74 }
  actions: { 1: 1, 2: 1.69, 3: 1.69, 4: 1.69 }
  range: { 1: 0, 3: 0.4, 6: 1.9, 9: 4.6, 12: 8.8, 18: 26.4, 24: 50.3 }
  minRange: { 0: 1, 1: 0.97, 3: 0.97, 6: 0.97, 12: 0.83, 36: 0.52 }
  attacks: { 1: 1, 2: 2.26, 3: 3.66, 4: 5.18, 5: 7.2, 6: 8.38 }
  damage: { 1: 1, 2: 2.11, 3: 3.36, 4: 4.42 }
  unarmed: 0.01
  spare: 0.12
  crawl: 0
  stand: 0.19
  blowPower: 0.42
  shotPower: 0.61
  shotTough: 0.59
  holdSpeed: 0.3
  holdTough: 0.65
abilities:
  Charge: { 1: 1.26, 2: 1.34, 4: 1.75 }
  Sprint: { 1: 1.01, 2: 1.02, 4: 1.45 }
  Blast: { 1: 1.39, 2: 1.39, 4: 1.43 }
  Heal: { 1: 1.01, 2: 1.01, 4: 1.1 }
  Guard: { 1: 1.01, 2: 1.01, 4: 1.4 }
  Precise: { 1: 1.19, 2: 1.38, 4: 1.38 }
  Pierce: { 1: 1.25, 2: 1.25, 4: 1.25 }
  Banner: { 1: 1.01, 2: 1.01, 4: 1.01 }
  Poison: { 1: 1.07, 2: 1.1, 4: 1.13 }
  Stun: { 1: 1.06, 2: 1.11, 4: 1.11 }
  Regeneration: { 1: 1.15, 2: 1.15, 4: 1.15 }
  Bomb: { 1: 1.01, 2: 1.01, 4: 1.01 }
  Firebolt: { 1: 1.01, 2: 1.01, 4: 1.13 }
  Counter-attack: { 1: 1.1, 2: 1.1, 4: 1.1 }
  Flight: { 1: 1.01, 2: 1.01, 4: 1.07 }
  Ambush: { 1: 1.01, 2: 1.01, 4: 1.01 }
  Summon: { 1: 1.01, 2: 1.01, 4: 1.01 }
  Slow: 1
  Cowardly: 1
  Bodkins: { 1: 1.21, 2: 1.21, 4: 1.21 }
  Explosion: { 1: 1.01, 2: 1.01, 4: 1.01 }
effects:
  Charge: { speed: 0.24, volley: 0.31 }
  Sprint: { speed: 0.24, volley: 0 }
  Blast: { volley: 0.28 }
  Heal: { health: 0, points: 7.2 }
  Guard: { health: 0.07 }
  Precise: { attacks: 0.2 }
  Banner: { skill: 0.13, points: 1.4 }
  Poison: { hits: 1.46 }
  Stun: { hits: 0 }
  Regeneration: { health: 0 }
  Bomb: { blows: 1.5, shots: 0, aimed: 24.1, points: 0 }
  Firebolt: { blows: 6.05, shots: 49.1, points: 0 }
  Flight: { speed: 0.46, volley: 0 }
  Ambush: { speed: 0.16, volley: 0.18 }
  Summon: { blows: 0, shots: 0, points: 28.2 }
  Slow: { speed: -0.26 }
  Cowardly: { skill: 0 }
  Explosion: { blows: 0, shots: 0, points: 3.3 }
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
  battles: 206157
  play: mission annihilation, mission objectives, terrain open, tactics standard, charge stacks, leavingMelee free, deployment spread, tableSize 36x36, linesApart 24, turns 12, turns 5, markers 3, markerReach 3
  seed: 1
  command: oddsmith fit --shape roles --save v4.yaml --free Banner --free Poison --free Stun --free Regeneration --free Bomb --free Firebolt --free Counter-attack --free Flight --free Ambush --free Summon --free Slow --free Cowardly --free Bodkins --free Explosion --baseline v3 --legal move=2-10 --legal health=1-14 --legal actions=1-4 --legal weapons=0-2 --legal range=1-24 --legal attacks=1-6 --legal damage=1-4 --legal abilities=0-2 --mission annihilation,objectives --exploits 30 --search 9000 --points 50 --pairs 8000
