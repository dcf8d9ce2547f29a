kind: day
encounters: [{ monsters: { hp: 5 } }, rest, { monsters: { hp: 9 } }]
trials: 200
