game: more-powers
title: Powers of two
rules: Remove 1, 2, 4, 8 or any other power of two. Taking the last stone wins.
params:
  N: {default: 10, min: 0}
counters:
  n: N
players: [First, Second]
moves:
  - choose: e
    when: 0 <= e <= n and 2^e <= n
    set:
      n: n - 2^e
winner: last mover
