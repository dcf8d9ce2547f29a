kind: battle
a: ../files/raiders.yaml
b: ../files/town-watch.yaml
mission: objectives
terrain: ruins
tactics: naive
abilities: ../files/card-abilities.yaml
trials: 100
