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
version: v4-strict
game: skirmish
about: The shape of v4, fitted against a stronger min-maxer, for players who write their own cards.
shape: roles
coefficients:
  base: 2
  melee: 3.7
  hold: 13.9
  body: 0
  move: { 2: 0.05, 3: 0.43, 4: 0.73, 5: 0.92, 6: 1, 7: 1.08, 8: 1.17, 9: 1.37, 10: 1.42 }
  skill: { 2: 1.8, 3: 1.39, 4: 1, 5: 0.65, 6: 0.33 }
  defense: { 2: 1.82, 3: 1.28, 4: 1, 5: 0.87, 6: 0.78 }
  health: { 1: 0.51, 2: 0.62, 3: 0.73, 4: 0.88, 5: 1, 6: 1.12, 7: 1.23, 8: 1.36, 9: 1.42, 10: 1.52, 11: 1.61, 12: 1.67, 13: 1.82, 14: 1.82 }
  actions: { 1: 1, 2: 1.94, 3: 1.97, 4: 1.97 }
  range: { 1: 0, 3: 1.1, 6: 3.2, 9: 7.4, 12: 12.9, 18: 32.2, 24: 51.1 }
  minRange: { 0: 1, 1: 0.95, 3: 0.95, 6: 0.95, 12: 0.9, 36: 0.66 }
  attacks: { 1: 1, 2: 2.15, 3: 3.19, 4: 4.25, 5: 5.54, 6: 6.61 }
  damage: { 1: 1, 2: 1.93, 3: 2.83, 4: 3.71 }
  unarmed: 0
  spare: 0.27
  crawl: 0
  stand: 0.19
  blowPower: 0.47
  shotPower: 0.64
  shotTough: 0.43
  shotActions: 0.44
  holdSpeed: 0.81
  holdTough: 0.85
abilities:
  Charge: { 1: 1.38, 2: 1.38, 4: 1.8 }
  Sprint: { 1: 1.01, 2: 1.38, 4: 1.8 }
  Blast: { 1: 1.11, 2: 1.26, 4: 1.57 }
  Heal: { 1: 1.01, 2: 1.91, 4: 2.29 }
  Guard: { 1: 1.01, 2: 1.06, 4: 1.37 }
  Precise: { 1: 1.07, 2: 1.14, 4: 1.14 }
  Pierce: { 1: 1.2, 2: 1.2, 4: 1.2 }
  Banner: { 1: 1.01, 2: 1.01, 4: 1.01 }
  Poison: { 1: 1.26, 2: 1.26, 4: 1.26 }
  Stun: { 1: 1.11, 2: 1.12, 4: 1.12 }
  Regeneration: { 1: 1.07, 2: 1.07, 4: 1.07 }
  Bomb: { 1: 1.02, 2: 1.02, 4: 1.07 }
  Firebolt: { 1: 1.01, 2: 1.06, 4: 1.06 }
  Counter-attack: { 1: 1.14, 2: 1.14, 4: 1.14 }
  Flight: { 1: 1.01, 2: 1.01, 4: 1.01 }
  Ambush: { 1: 1.01, 2: 1.01, 4: 1.01 }
  Summon: { 1: 1.01, 2: 1.18, 4: 1.21 }
  Slow: 1
  Cowardly: 1
  Bodkins: { 1: 1.2, 2: 1.2, 4: 1.2 }
  Explosion: { 1: 1.08, 2: 1.08, 4: 1.08 }
effects:
  Charge: { speed: 0.38, volley: 0.18 }
  Sprint: { speed: 0.38, volley: 0 }
  Blast: { volley: 0.16 }
  Heal: { health: 0.01, points: 0.8 }
  Guard: { health: 0.05 }
  Precise: { attacks: 0.71 }
  Banner: { skill: 0.22, points: 1.4 }
  Poison: { hits: 0.62 }
  Stun: { hits: 0 }
  Regeneration: { health: 0.18 }
  Bomb: { blows: 4.27, shots: 0, aimed: 14.9, points: 0 }
  Firebolt: { blows: 10.74, shots: 35.5, points: 0 }
  Flight: { speed: 0.64, volley: 0 }
  Ambush: { speed: 0.45, volley: 0.13 }
  Summon: { blows: 0, shots: 17.2, points: 24.2 }
  Slow: { speed: -0.13 }
  Cowardly: { skill: 0 }
  Explosion: { blows: 0, shots: 0, points: 0.7 }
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
  battles: 574848
  play: mission annihilation, mission objectives, terrain open, tactics standard, charge stacks, leavingMelee free, deployment spread, tableSize 36x36, linesApart 24, turns 12, turns 5, markers 3, markerReach 3
  seed: 1
  command: oddsmith fit --shape roles --save v4-strict.yaml --pin base=2 --free Banner --free Poison --free Stun --free Regeneration --free Bomb --free Firebolt --free Counter-attack --free Flight --free Ambush --free Summon --free Slow --free Cowardly --free Bodkins --free Explosion --baseline v3 --legal move=2-10 --legal health=1-14 --legal actions=1-4 --legal weapons=0-2 --legal range=1-24 --legal attacks=1-6 --legal damage=1-4 --legal abilities=0-2 --mission annihilation,objectives --exploits 100 --search 15000 --points 50 --pairs 6000
