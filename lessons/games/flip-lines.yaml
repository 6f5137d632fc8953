game: flip-lines
title: Coins in rows and columns
rules: >
  One coin shows tails. You may turn over all the coins in one row, or all in one column. Can
  you make them all heads?
params:
  N: {default: 4, min: 2}
symbols: {H: 0, T: 1}
grid: N by N
start:
  r = 1 and c = 1: T
  otherwise: H
moves:
  - name: row
    choose: k
    when: 1 <= k <= N
    change:
      r = k: 1 - v
  - name: column
    choose: k
    when: 1 <= k <= N
    change:
      c = k: 1 - v
goal: "all(v: v = H)"
look: {H: heads, T: tails}
