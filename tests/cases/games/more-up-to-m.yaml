game: more-up-to-m
title: Take up to M
rules: Remove from 1 to M stones.
params:
  N: {default: 20, min: 0}
  M: {default: 4, min: 1}
counters:
  n: N
players: [First, Second]
moves:
  - choose: k
    when: 1 <= k <= M and k <= n
    set:
      n: n - k
winner: last mover
