kind: fight
title: Ambushed by a troll and its wolves
heroes: party.yaml
monsters:
  - { name: Troll, hp: tough, damage: 4, size: large, abilities: [knockback, rend] }
  - { name: Wolf, hp: 8, damage: 1, count: 2, traits: [feral] }
surprise: monsters
abilities:
  - { name: rend, damage: 2, ignoresArmor: true, resist: 10, uses: 2 }
precision: 0.005
sweep:
  heroes.stance: [low, normal, high, best]
