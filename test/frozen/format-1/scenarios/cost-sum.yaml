kind: cost
cards: ../files/cards.yaml
formula: ../files/formula-sum.yaml
