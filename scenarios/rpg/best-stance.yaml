kind: fight
title: A stance card for a seasoned hero against an ogre
heroes: { name: Dagna, origin: dwarf, hp: 14, armor: light, stubborn: true, stance: best }
monsters: { name: Ogre, hp: 30, damage: 4, armor: light, size: large }
