# The same as: oddsmith fit --from v2 --abilities scenarios/costs/my-abilities.yaml --pin --quick
kind: fit
title: What should Volley cost?
from: v2
abilities: my-abilities.yaml
pin: all
quick: true
