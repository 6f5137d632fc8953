game: solitaire
title: Peg solitaire
rules: >
  Jump a peg over its neighbour into a gap, across or down, and take the neighbour off. Can you
  leave just one peg, in the middle?
grid: |
  _ _ 1 1 1 _ _
  _ _ 1 1 1 _ _
  1 1 1 1 1 1 1
  1 1 1 0 1 1 1
  1 1 1 1 1 1 1
  _ _ 1 1 1 _ _
  _ _ 1 1 1 _ _
moves:
  - take: 1 1 0
    put: 0 0 1
    turns: all
goal: sum = 1 and cell(4, 4) = 1
look: {0: empty, 1: peg}
