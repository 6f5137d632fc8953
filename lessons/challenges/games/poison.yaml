game: poison
title: The poisoned sweet
rules: >
  Take turns to eat from 1 to 4 sweets. The last sweet is poisoned, so whoever eats it loses.
params:
  N: {default: 13, min: 0}
counters:
  n: N
players: [First, Second]
moves:
  - choose: k
    when: 1 <= k <= 4 and k <= n
    set:
      n: n - k
winner: stuck player
