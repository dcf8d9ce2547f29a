# yaml-language-server: $schema=../schema/scenario.json
kind: audit
title: Do equal points make a fair game?
roster: ../roster.yaml
formula: draft1
quick: true # Remove this for tighter intervals and a longer search for exploits.
