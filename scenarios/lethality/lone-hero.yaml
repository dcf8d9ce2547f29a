# One against one is solved exactly.
kind: lethality
title: How lethal is each monster tier to a lone hero?
heroes: { armor: light }
