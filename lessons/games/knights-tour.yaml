game: knights-tour
title: The knight's tour
rules: >
  A knight jumps two squares one way and one the other. It starts in the top left corner. Can it
  visit every square just once, and finish in the opposite corner?
params:
  N: {default: 8, min: 2}
symbols: {K: 2}
grid: N by N
start:
  r = 1 and c = 1: K
  otherwise: 0
moves:
  - take: K _ _; _ _ 0
    put: 1 _ _; _ _ K
    turns: all
goal: "count(v: v = 0) = 0 and cell(N, N) = K"
look: {0: empty, 1: used square as cross, K: knight}
