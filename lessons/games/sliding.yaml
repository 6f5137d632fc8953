game: sliding
title: The sliding puzzle
rules: >
  Slide a tile into the gap. The last two tiles have been swapped. Can you put them all in
  order, with the gap at the end?
params:
  R: {default: 4, min: 2}
  C: {default: 4, min: 3}
grid: R by C
start:
  r = R and c = C: 0
  r = R and c = C - 1: RC - 2
  r = R and c = C - 2: RC - 1
  otherwise: C(r - 1) + c
moves:
  - take: 0, x
    put: x, 0
    turns: all
goal: "all(v: v = (C(r - 1) + c) mod (RC))"
look: {0: empty, otherwise: block}
