kind: cost
title: What the sample roster costs
cards: ../skirmish/roster.yaml
formula: v4
