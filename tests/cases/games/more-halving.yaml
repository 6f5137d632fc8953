game: more-halving
title: Halve or take one
rules: Remove one stone, or halve an even pile. Whoever cannot move loses.
params:
  N: {default: 10, min: 0}
counters:
  n: N
players: [Ann, Ben]
moves:
  - name: one
    when: n >= 1
    set:
      n: n - 1
  - name: halve
    when: n >= 2 and n is even
    set:
      n: n / 2
winner: last mover
