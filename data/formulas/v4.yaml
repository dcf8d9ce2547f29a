# cost = (fighting + shooting) × each ability + holding + base
# fighting = melee × (speed + stand) × toughness × (unarmed + blows) ^ blowPower × actions
# shooting = shots ^ shotPower × toughness ^ shotTough × actions ^ shotActions
# holding = hold × speed ^ holdSpeed × toughness ^ holdTough + body × toughness
# toughness = defense × health, and speed = move, or at least crawl
# A weapon's blows are skill × minRange × attacks × damage, and its shots are range × its blows.
# Of several weapons, take the most blows + spare × the others, and the same for shots.
# An ability's effects add to speed, skill, health, attacks, blows or shots, and its hits to each weapon's attacks × damage.
# Its volley is a further share of the weapons' shots, aimed × skill adds to shots, and its points add to the cost.

format: 1
version: v4
game: skirmish
about: The fairest shape, fitted to both missions and against the min-maxer.
shape: roles
coefficients:
  base: 2
  melee: 3.6
  hold: 14.9
  body: 0
  move: { 2: 0.05, 3: 0.42, 4: 0.72, 5: 0.91, 6: 1, 7: 1.06, 8: 1.19, 9: 1.38, 10: 1.46 }
  skill: { 2: 1.73, 3: 1.36, 4: 1, 5: 0.67, 6: 0.33 }
  defense: { 2: 1.78, 3: 1.23, 4: 1, 5: 0.86, 6: 0.76 }
  health: { 1: 0.5, 2: 0.59, 3: 0.71, 4: 0.89, 5: 1, 6: 1.08, 7: 1.19, 8: 1.24, 9: 1.33, 10: 1.43, 11: 1.52, 12: 1.56, 13: 1.7, 14: 1.7 }
  actions: { 1: 1, 2: 1.97, 3: 1.99, 4: 2.01 }
  range: { 1: 0, 3: 1.2, 6: 3.6, 9: 8.7, 12: 14.7, 18: 34.9, 24: 53.8 }
  minRange: { 0: 1, 1: 0.94, 3: 0.94, 6: 0.93, 12: 0.9, 36: 0.69 }
  attacks: { 1: 1, 2: 2, 3: 2.92, 4: 3.95, 5: 5.11, 6: 5.82 }
  damage: { 1: 1, 2: 1.9, 3: 2.74, 4: 3.5 }
  unarmed: 0
  spare: 0.13
  crawl: 0
  stand: 0.18
  blowPower: 0.52
  shotPower: 0.65
  shotTough: 0.51
  shotActions: 0.5
  holdSpeed: 0.79
  holdTough: 0.91
abilities:
  Charge: { 1: 1.36, 2: 1.36, 4: 1.69 }
  Sprint: { 1: 1.01, 2: 1.32, 4: 1.65 }
  Blast: { 1: 1.01, 2: 1.41, 4: 1.45 }
  Heal: { 1: 1.01, 2: 1.25, 4: 1.53 }
  Guard: { 1: 1.01, 2: 1.11, 4: 1.32 }
  Precise: { 1: 1.04, 2: 1.04, 4: 1.04 }
  Pierce: { 1: 1.18, 2: 1.19, 4: 1.19 }
  Banner: { 1: 1.01, 2: 1.01, 4: 1.01 }
  Poison: { 1: 1.2, 2: 1.2, 4: 1.2 }
  Stun: { 1: 1.1, 2: 1.1, 4: 1.1 }
  Regeneration: { 1: 1.07, 2: 1.07, 4: 1.07 }
  Bomb: { 1: 1.07, 2: 1.07, 4: 1.07 }
  Firebolt: { 1: 1.01, 2: 1.04, 4: 1.04 }
  Counter-attack: { 1: 1.14, 2: 1.14, 4: 1.14 }
  Flight: { 1: 1.01, 2: 1.01, 4: 1.01 }
  Ambush: { 1: 1.01, 2: 1.01, 4: 1.01 }
  Summon: { 1: 1.01, 2: 1.02, 4: 1.1 }
  Slow: 1
  Cowardly: 1
  Bodkins: { 1: 1.17, 2: 1.19, 4: 1.19 }
  Explosion: { 1: 1.07, 2: 1.07, 4: 1.07 }
effects:
  Charge: { speed: 0.4, volley: 0.37 }
  Sprint: { speed: 0.4, volley: 0 }
  Blast: { volley: 0.37 }
  Heal: { health: 0.15, points: 0 }
  Guard: { health: 0.07 }
  Precise: { attacks: 0.67 }
  Banner: { skill: 0.34, points: 0.8 }
  Poison: { hits: 0.81 }
  Stun: { hits: 0.11 }
  Regeneration: { health: 0.16 }
  Bomb: { blows: 3.39, shots: 0, aimed: 8.6, points: 0 }
  Firebolt: { blows: 9.62, shots: 28.6, points: 0 }
  Flight: { speed: 0.73, volley: 0 }
  Ambush: { speed: 0.53, volley: 0.08 }
  Summon: { blows: 0.02, shots: 4.4, points: 30.4 }
  Slow: { speed: -0.2 }
  Cowardly: { skill: 0 }
  Explosion: { blows: 0.03, shots: 0, points: 0.7 }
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
  battles: 591408
  play: mission annihilation, mission objectives, terrain open, tactics standard, charge stacks, leavingMelee free, deployment spread, tableSize 36x36, linesApart 24, turns 12, turns 5, markers 3, markerReach 3
  seed: 1
  command: oddsmith fit --shape roles --save v4.yaml --pin base=2 --free Banner --free Poison --free Stun --free Regeneration --free Bomb --free Firebolt --free Counter-attack --free Flight --free Ambush --free Summon --free Slow --free Cowardly --free Bodkins --free Explosion --baseline v3 --legal move=2-10 --legal health=1-14 --legal actions=1-4 --legal weapons=0-2 --legal range=1-24 --legal attacks=1-6 --legal damage=1-4 --legal abilities=0-2 --mission annihilation,objectives --exploits 100 --search 15000 --points 50 --pairs 6000
