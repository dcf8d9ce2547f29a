format: 1
kind: check
modifier: 1
critical: 12
sweep: { roll: [normal, advantage] }
expect: [{ metric: miss, max: 50%, where: { roll: normal } }]
