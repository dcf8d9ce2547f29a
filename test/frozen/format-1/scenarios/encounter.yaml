kind: lethality
monsters: ../files/bestiary.csv
encounter: Ogre, 3 Goblin
trials: 200
