game: daisy
title: The daisy
rules: >
  Take turns to pluck one petal, or two that grow side by side. Whoever plucks the last petal
  wins.
params:
  N: {default: 12, min: 3}
ring: N copies of 1
players: [First, Second]
moves:
  - name: one
    take: 1
    put: 0
  - name: two
    take: 1 1
    put: 0 0
winner: last mover
look: {0: empty, 1: petal as peg}
