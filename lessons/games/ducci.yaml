game: ducci
title: Four differences
rules: >
  Four numbers stand round a circle. A move replaces each with its difference from the next. Do
  they always become four zeros?
params: {A: 3, B: 17, C: 8, D: 41}
ring: A, B, C, D
moves:
  - change:
      otherwise: abs(v - cell(i + 1))
goal: "all(v: v = 0)"
