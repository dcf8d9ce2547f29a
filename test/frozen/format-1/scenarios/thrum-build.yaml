kind: thrum-build
title: A level 9 duellist with every point spent
name: Marrow
level: 9
traits: [Rake, Rake, Skirmisher, Loomer] # Rake is named twice, so it is upgraded.
attributes: { FIN: 3, REF: 2, END: 2 }
training: { Dueling: 5, Ninjutsu: 1, Archery: 1, Stealth: 2, Craft: 2, Influence: 1, Athletics: 1, Research: 1 }
abilities:
  - { name: Feint, art: Dueling, upgrades: 2 }
  - { name: Lunge, art: Dueling, upgrades: 2 }
  # An Art's name alone is one ability of that Art.
  - Ninjutsu
  - Archery
  - Stealth
  - Stealth
  - Stealth
  - Craft
  - Craft
  - Influence
  - Athletics
  - Research
novas: { art: Dueling, upgrades: 1 }
masteries: { arts: [Stealth, Craft] }
