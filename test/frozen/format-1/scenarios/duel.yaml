kind: duel
a: { from: ../files/roster.csv, name: Ogre }
b: { from: ../files/cards.yaml, name: Lancer }
first: a
