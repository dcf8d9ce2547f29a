kind: cost
cards: ../files/cards.yaml
formula: ../files/formula-product.yaml
