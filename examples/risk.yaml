kind: risk
title: How many dice should a Risk defender roll?
attackers: 3
sweep:
  defenders: [1, 2]
