kind: lethality
title: Can the party take an orc and three goblins?
heroes: ../rpg/party.yaml
monsters: bestiary.csv
encounter: Orc, 3 Goblin
