kind: death-save
solve: { for: modifier, metric: death, target: 10%, from: 1, to: 3 }
