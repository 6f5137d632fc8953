game: take-1-to-5
title: Take up to 5
rules: >
  Take from one to five stones. Whoever takes the last stone wins.
params:
  N: {default: 20, min: 0}
counters:
  n: N
players: [First, Second]
moves:
  - choose: k
    when: 1 <= k <= 5 and k <= n
    set:
      n: n - k
winner: last mover
