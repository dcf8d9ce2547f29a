kind: lethality
title: What would be perilous for this party?
heroes: ../rpg/party.yaml
monsters: bestiary.csv
suggest: perilous
precision: 0.01
