kind: battle
title: Can the Town Watch hold off the Raiders?
a: town-watch.yaml
b: raiders.yaml
trials: 20000
