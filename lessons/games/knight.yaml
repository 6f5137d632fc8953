game: knight
title: The knight's journey
rules: >
  A knight stands at (0, 0) on an N by N board. A jump goes i across and j up, two squares one
  way and one the other. Can it be in the far corner after exactly T jumps?
params:
  N: {default: 8, min: 1}
  T: {default: 63, min: 0}
counters:
  x: 0
  y: 0
  t: T
moves:
  - choose: i, j
    when: t >= 1 and -2 <= i <= 2 and -2 <= j <= 2 and abs(i) + abs(j) = 3 and 0 <= x + i < N and 0 <= y + j < N
    set:
      x: x + i
      y: y + j
      t: t - 1
goal: t = 0 and x = N - 1 and y = N - 1
look:
  t: jumps
watch: x + y + t
