kind: audit
formula: ../files/formula-sum.yaml
roster: ../files/roster.yaml
playtests: ../files/simulated-playtests.csv
quick: true
