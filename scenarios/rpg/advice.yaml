kind: advice
title: What should each hero buy next?
heroes: party.yaml
xp: { Bran: 5, Sylvi: 4, Dagna: 4, Pip: 6 }
sessions: 4
encounters:
  - monsters: { name: Goblin, hp: 5, damage: 2, count: 3 }
  - monsters: { name: Orc, hp: 15, damage: 5, armor: 1 }
awards:
  progress: { chance: 50%, heroes: [Bran, Dagna] }
  social: [Sylvi, Pip]
trials: 20000
