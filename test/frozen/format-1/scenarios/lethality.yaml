kind: lethality
monsters: ../files/old-school.txt
precision: 0.05
