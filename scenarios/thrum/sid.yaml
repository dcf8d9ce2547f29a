# The example character of Thrum's page "Character Creation and Progression".
kind: thrum-build
title: Sid, the page's example
name: Sid
level: 1
traits: [Rake, Skirmisher]
attributes: { END: 1, FIN: 1 }
training: { Dueling: 2, Kineticism: 1, Influence: 1, Craft: 1, Problem Solving: 1 }
expect:
  - { metric: dueling, min: 3, max: 3 }
  - { metric: stealth, min: 2, max: 2 } # The page prints +1; its formula gives +2.
