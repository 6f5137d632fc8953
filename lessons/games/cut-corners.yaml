game: cut-corners
title: The cut chessboard
rules: >
  Two opposite corners are cut from the board. A domino covers two squares that share a side.
  Can you cover every square that is left?
params:
  N: {default: 8, min: 2}
grid: N by N
holes: (r = 1 and c = 1) or (r = N and c = N)
start: 0
moves:
  - take: 0 0
    put: 1
    turns: all
goal: "all(v: v = 1)"
look: {0: empty, 1: tile}
