kind: lethality
title: Which of these will kill a new party?
monsters: bestiary.csv
precision: 0.01
