# A designer's own ability, which no shipped version prices.
abilities:
  - name: Volley
    text: Attack again, and roll one missed die again.
    attack: true
    reroll: 1
