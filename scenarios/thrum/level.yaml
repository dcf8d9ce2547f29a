kind: thrum-level
title: Are the budgets of level 5 fair?
level: 5
goals: [Dueling, Stealth, Fatigue Tolerance]
