name: Town Watch
cards:
  - { from: roster.yaml, name: Captain }
  - { from: roster.yaml, name: Halberdier, count: 2 }
  - { from: roster.yaml, name: Crossbowman }
  - { from: roster.yaml, name: Archer }
  - { from: roster.yaml, name: Herbalist }
