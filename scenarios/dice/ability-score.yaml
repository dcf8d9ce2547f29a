kind: dice
title: What does 4d6, drop the lowest, give?
expression: 4d6dl1
bands: { poor: 8 or less, middling: 9-14, high: 15+ }
fractions: true
expect:
  # 15869/1296
  - { metric: mean, min: 12.24, max: 12.25 }
