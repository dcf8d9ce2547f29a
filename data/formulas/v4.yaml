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
  base: 1
  melee: 5.6
  hold: 13.7
  move: { 2: 0.05, 3: 0.37, 4: 0.71, 5: 0.91, 6: 1, 7: 1.09, 8: 1.19, 9: 1.41, 10: 1.51 }
  skill: { 2: 1.68, 3: 1.35, 4: 1, 5: 0.65, 6: 0.32 }
  defense: { 2: 1.83, 3: 1.22, 4: 1, 5: 0.86, 6: 0.77 }
  health: { 1: 0.49, 2: 0.58, 3: 0.7, 4: 0.91, 5: 1, 6: 1.06, 7: 1.21, 8: 1.28, 9: 1.36, 10: 1.46, 11: 1.54, 12: 1.59, 13: 1.74, 14: 1.74 }
  actions: { 1: 1, 2: 1.54, 3: 1.55, 4: 1.57 }
  range: { 1: 0, 3: 0.8, 6: 2.6, 9: 7.4, 12: 11.8, 18: 29.3, 24: 48.2 }
  minRange: { 0: 1, 1: 0.96, 3: 0.96, 6: 0.96, 12: 0.91, 36: 0.68 }
  attacks: { 1: 1, 2: 1.91, 3: 2.99, 4: 3.94, 5: 5.22, 6: 5.94 }
  damage: { 1: 1, 2: 1.93, 3: 2.69, 4: 3.45 }
  unarmed: 0
  spare: 0.07
  crawl: 0
  stand: 0.2
  blowPower: 0.45
  shotPower: 0.65
  shotTough: 0.45
  holdSpeed: 0.59
  holdTough: 0.74
abilities:
  Charge: { 1: 1.17, 2: 1.29, 4: 1.67 }
  Sprint: { 1: 1.01, 2: 1.29, 4: 1.49 }
  Blast: { 1: 1.03, 2: 1.14, 4: 1.51 }
  Heal: { 1: 1.01, 2: 1.67, 4: 1.69 }
  Guard: { 1: 1.01, 2: 1.2, 4: 1.23 }
  Precise: { 1: 1.03, 2: 1.03, 4: 1.04 }
  Pierce: { 1: 1.19, 2: 1.19, 4: 1.19 }
  Banner: { 1: 1.01, 2: 1.01, 4: 1.02 }
  Poison: { 1: 1.22, 2: 1.22, 4: 1.22 }
  Stun: { 1: 1.03, 2: 1.06, 4: 1.06 }
  Regeneration: { 1: 1.19, 2: 1.21, 4: 1.21 }
  Bomb: { 1: 1.08, 2: 1.08, 4: 1.08 }
  Firebolt: { 1: 1.01, 2: 1.05, 4: 1.05 }
  Counter-attack: { 1: 1.08, 2: 1.08, 4: 1.08 }
  Flight: { 1: 1.01, 2: 1.01, 4: 1.01 }
  Ambush: { 1: 1.01, 2: 1.01, 4: 1.01 }
  Summon: { 1: 1.01, 2: 1.01, 4: 1.05 }
  Slow: 1
  Cowardly: 1
  Bodkins: { 1: 1.19, 2: 1.19, 4: 1.19 }
  Explosion: { 1: 1.11, 2: 1.11, 4: 1.11 }
effects:
  Charge: { speed: 0.34, volley: 0.49 }
  Sprint: { speed: 0.34, volley: 0 }
  Blast: { volley: 0.36 }
  Heal: { health: 0.02, points: 0.6 }
  Guard: { health: 0.03 }
  Precise: { attacks: 0.64 }
  Banner: { skill: 0.31, points: 1.1 }
  Poison: { hits: 0.43 }
  Stun: { hits: 0.45 }
  Regeneration: { health: 0.01 }
  Bomb: { blows: 4.01, shots: 0, aimed: 2.1, points: 0 }
  Firebolt: { blows: 7.86, shots: 21.9, points: 0 }
  Flight: { speed: 0.65, volley: 0 }
  Ambush: { speed: 0.35, volley: 0.3 }
  Summon: { blows: 0, shots: 8.7, points: 28.3 }
  Slow: { speed: -0.18 }
  Cowardly: { skill: 0 }
  Explosion: { blows: 0.22, shots: 0, points: 0.6 }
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
  battles: 337280
  play: mission annihilation, mission objectives, terrain open, tactics standard, charge stacks, leavingMelee free, deployment spread, tableSize 36x36, linesApart 24, turns 12, turns 5, markers 3, markerReach 3
  seed: 1
  command: oddsmith fit --shape roles --save v4.yaml --free Banner --free Poison --free Stun --free Regeneration --free Bomb --free Firebolt --free Counter-attack --free Flight --free Ambush --free Summon --free Slow --free Cowardly --free Bodkins --free Explosion --baseline v3 --legal move=2-10 --legal health=1-14 --legal actions=1-4 --legal weapons=0-2 --legal range=1-24 --legal attacks=1-6 --legal damage=1-4 --legal abilities=0-2 --mission annihilation,objectives --exploits 60 --search 12000 --points 50 --pairs 6000
