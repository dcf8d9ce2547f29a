# yaml-language-server: $schema=../schema/scenario.json
kind: cost
title: What does each card cost?
cards: ../roster.yaml
formula: draft1
