kind: fit
from: ../files/formula-sum.yaml
roster: ../files/roster.yaml
abilities: ../files/card-abilities.yaml
pin: all
quick: true
