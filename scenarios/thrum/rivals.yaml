kind: thrum-bout
title: A duellist against a brawler
build:
  name: Vesper
  level: 3
  traits: [Rake, Skirmisher]
  attributes: { FIN: 3, REF: 1 }
  training: { Dueling: 4 }
  abilities: { name: Feint, art: Dueling, effect: { boons: 1 } }
rival:
  name: Holt
  level: 3
  traits: [Hero, Loomer]
  attributes: { POW: 1, END: 3 }
  training: { Brawling: 4 }
