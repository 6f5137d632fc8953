game: straight-fours
title: Straight tiles of four
rules: >
  A tile covers four squares in a straight line, across or down. Can you cover the whole board?
params:
  N: {default: 10, min: 1}
grid: N by N
start: 0
moves:
  - take: 0 0 0 0
    put: 1
    turns: all
goal: "all(v: v = 1)"
look: {0: empty, 1: tile}
