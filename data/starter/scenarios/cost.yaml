# yaml-language-server: $schema=../schema/scenario.json
kind: cost
title: What does each card cost?
cards: ../roster.yaml
formula: v4 # Or a version of your own, such as draft1 in formulas/.
