game: soldiers
title: Conway's soldiers
rules: >
  Soldiers fill the ground below a line. One jumps over a neighbour into a gap, across or down,
  and the neighbour leaves. Can a soldier reach the top row, H rows past the line?
params:
  H: {default: 5, min: 1}
  D: {default: 6, min: 1}
  W: {default: 11, min: 1}
grid: H + D by W
start:
  r <= H: 0
  otherwise: 1
moves:
  - take: 1 1 0
    put: 0 0 1
    turns: all
goal: "count(v: v = 1 and r = 1) >= 1"
look: {0: empty, 1: soldier as pawn}
