kind: budget
title: Points for adding up an encounter
heroes: ../rpg/party.yaml
monsters: bestiary.csv
