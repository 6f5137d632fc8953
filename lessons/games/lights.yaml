game: lights
title: Lights out
rules: >
  Pressing a lamp switches it, and the lamps above, below and beside it. One corner is lit. Can
  you put them all out?
params:
  N: {default: 5, min: 1}
grid: N by N
start:
  r = 1 and c = 1: 1
  otherwise: 0
moves:
  - choose: a, b
    when: 1 <= a <= N and 1 <= b <= N
    change:
      abs(r - a) + abs(c - b) <= 1: 1 - v
goal: sum = 0
look: {0: unlit, 1: lit}
