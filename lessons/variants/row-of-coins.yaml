game: row-of-coins
title: Coins in a row
rules: Take turns to put a coin on an empty place in the row. Whoever cannot, loses.
params:
  N: {default: 6, min: 1}
row: N places
start: 0
players: [First, Second]
moves:
  - choose: k
    when: 1 <= k <= N and cell(k) = 0
    change:
      i = k: 1
winner: last mover
look: {0: empty, 1: coin as heads}
