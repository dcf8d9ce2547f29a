kind: campaign
sessions: 2
encounters: [{ monsters: { hp: 5 } }]
trials: 200
