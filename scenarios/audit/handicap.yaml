kind: handicap
title: How many points would even the game?
a: ../skirmish/raiders.yaml
b: ../skirmish/town-watch.yaml
