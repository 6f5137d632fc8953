game: got-it
title: Got it
rules: >
  The total starts at 0. Take turns to add 1, 2, 3 or 4 to it, without going past T. Whoever
  reaches T wins.
params:
  T: {default: 23, min: 1}
counters: {n: 0}
players: [First, Second]
moves:
  - choose: k
    when: 1 <= k <= 4 and n + k <= T
    set: {n: n + k}
winner: last mover
