# The same new hero in light armor, against the same orc. Only the origin differs: first as it comes
# with a sword, then with its conditions met.
kind: fight
title: Origins on equal terms
monsters: { name: Orc, hp: 15, damage: 5, armor: 1 }
sweep:
  heroes:
    no origin: { armor: light }
    human: { origin: human, armor: light }
    elf: { origin: elf, armor: light }
    elf with a bow: { origin: elf, armor: light, weapon: bow }
    dwarf: { origin: dwarf, armor: light }
    stubborn dwarf: { origin: dwarf, armor: light, stubborn: true }
    smallfolk: { origin: smallfolk, armor: light }
    brave smallfolk: { origin: smallfolk, armor: light, brave: true }
    beastkin: { origin: beastkin, armor: light }
    unarmed beastkin: { origin: beastkin, armor: light, weapon: unarmed }
    unarmed beastkin at home: { origin: beastkin, armor: light, weapon: unarmed, nativeTerrain: true }
