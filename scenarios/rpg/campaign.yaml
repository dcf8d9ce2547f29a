kind: campaign
title: Is XP better spent on HP or on proficiency?
heroes: party.yaml
sessions: 12
encounters:
  - monsters: { name: Goblin, hp: 5, damage: 2, count: 3 }
  - monsters: { name: Orc, hp: 15, damage: 5, armor: 1 }
treated: 80%
trials: 20000
sweep:
  spend: [hp, proficiency, none]
