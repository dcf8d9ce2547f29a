# Tonight's session. Write it with --out tonight.html, and print that for a one-page sheet.
kind: dungeon
title: The barrow under the mill
heroes:
  - { from: "oddsmith:rpg/heroes.yaml", name: Aria }
  - { from: "oddsmith:rpg/heroes.yaml", name: Healer, hp: 11 }
  - { from: "oddsmith:rpg/heroes.yaml", name: Protector, hp: 13, hurt: 2 }
  - { from: "oddsmith:rpg/heroes.yaml", name: Rogue, hp: 11 }
  - { from: "oddsmith:rpg/heroes.yaml", name: Mage, absent: true }
rulings: { morale: check, retreat: death }
rooms:
  - name: Mill yard
    check: { skill: stealth, success: { avoid: true }, partial: { surprise: heroes } }
    monsters: { name: Goblin, hp: 5, damage: 2, count: 3 }
  - name: Rotten stair
    check: { skill: traps, miss: { damage: 1d6+1, everyHero: true }, partial: { damage: 1d6 } }
  - name: Prowler
    chance: 1 in 3
    monsters: { name: Bandit, hp: 8, damage: 2, armor: 1, traits: [sneaky] }
  - name: Guardroom
    monsters:
      - { name: Orc, hp: 15, damage: 4, armor: 1, leader: true, abilities: [disarm] }
      - { name: Goblin, hp: 5, damage: 2, count: 2, arrives: 2 }
  - name: Side vault
    skipBelow: 75%
    monsters: { name: Cave Spider, hp: 12, damage: 3, traits: [grappling] }
  - { name: Dry cistern, rest: true }
  - name: The tomb
    monsters: { name: Barrow Wight, hp: 18, damage: 3, armor: 1, traits: [elite soldier], abilities: [drain] }
precision: 0.004
