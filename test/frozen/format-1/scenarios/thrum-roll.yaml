kind: thrum-roll
attack: 3
defense: 1
boons: 2
banes: 1
