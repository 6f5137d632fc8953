game: trominoes
title: Straight tiles of three
rules: >
  One square is cut from the board, in row A and column B. A tile covers three squares in a
  straight line. Can you cover every square that is left?
params:
  N: {default: 8, min: 1}
  A: {default: 1, min: 1}
  B: {default: 1, min: 1}
grid: N by N
holes: r = A and c = B
start: 0
moves:
  - take: 0 0 0
    put: 1
    turns: all
goal: "all(v: v = 1)"
look: {0: empty, 1: tile}
