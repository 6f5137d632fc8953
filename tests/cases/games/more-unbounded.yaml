game: more-unbounded
title: Down by two, from anywhere
rules: Subtract 2 while the number is positive. The start may be negative.
params:
  N: {default: 6}
counters:
  n: N
players: [First, Second]
moves:
  - when: n > 0
    set:
      n: n - 2
winner: last mover
