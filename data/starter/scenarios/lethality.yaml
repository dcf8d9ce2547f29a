# yaml-language-server: $schema=../schema/scenario.json
kind: lethality
title: Which monsters can the party face?
heroes: ../party.yaml
monsters: ../bestiary.csv
# A bound makes balance a test: if this one breaks, oddsmith exits with code 1.
expect:
  - { metric: death, max: 5%, where: { monster: Goblin } }
