# yaml-language-server: $schema=../schema/scenario.json
kind: audit
title: Do equal points make a fair game?
roster: ../roster.yaml
formula: v4 # Or a version of your own, such as draft1 in formulas/.
mission: [annihilation, objectives]
quick: true # Remove this for tighter intervals and a longer search for exploits.
