kind: handicap
a: ../files/raiders.yaml
b: ../files/town-watch.yaml
formula: ../files/formula-sum.yaml
trials: 200
