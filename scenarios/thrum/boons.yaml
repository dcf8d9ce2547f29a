kind: thrum-roll
title: What is a Boon worth beside a point of modifier?
sweep:
  attack: { from: -4, to: 4 }
  boons: [0, 1, 2]
