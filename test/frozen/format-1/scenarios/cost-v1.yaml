kind: cost
cards: ../files/cards.yaml
formula: ../files/formula-v1.yaml
