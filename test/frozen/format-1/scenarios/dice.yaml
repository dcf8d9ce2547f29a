kind: dice
expression: 2d4kh1+1
bands: "low: ..3, high: 4+"
fractions: true
