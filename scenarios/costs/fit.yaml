# Fits the game's own shape, a sum, and compares it with v1. A full fit plays about three times as many battles.
kind: fit
title: A point-cost formula fitted to simulated battles
shape: sum
baseline: v1
pairs: 4000
trials: 30000
