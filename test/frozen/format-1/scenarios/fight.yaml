kind: fight
title: An ambush
heroes: ../files/party.yaml
monsters: [../files/monsters.yaml, { from: ../files/old-school.txt, name: Bog Hound }]
abilities: ../files/monster-abilities.yaml
surprise: monsters
rulings: { monsterDamage: always }
method: simulate
trials: 500
seed: 7
