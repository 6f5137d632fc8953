game: pegs
title: Jumping pegs
rules: >
  Jump a peg over its neighbour into a gap, across or down, and take the neighbour off. Can you
  leave just one peg?
params:
  R: {default: 4, min: 1}
  C: {default: 4, min: 1}
  A: {default: 1, min: 1}
  B: {default: 1, min: 1}
grid: R by C
start:
  r = A and c = B: 0
  otherwise: 1
moves:
  - take: 1 1 0
    put: 0 0 1
    turns: all
goal: sum = 1
look: {0: empty, 1: peg}
