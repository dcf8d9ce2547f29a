kind: audit
title: The sample roster under v2, with simulated battle reports
formula: v2
roster: ../skirmish/roster.yaml
playtests: simulated-playtests.csv
retest: objectives
quick: true # Remove this for tighter intervals and a longer search.
