# With no monsters, lethality fights every mix of the game's tiers. The party is four new heroes.
kind: lethality
title: How lethal is each monster tier?
