kind: metagame
title: What players would field from six cards, and prices that get all of them played
formula: v4
budget: 200
mission: annihilation,objectives
rebalance: true
quick: true # Remove this for tighter intervals and a longer search.
roster: ../../data/starter/roster.yaml
