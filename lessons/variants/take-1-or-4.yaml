game: take-1-or-4
title: Take 1 or 4
rules: >
  Take one stone or four. Whoever takes the last stone wins.
params:
  N: {default: 20, min: 0}
counters:
  n: N
players: [First, Second]
moves:
  - choose: k
    when: (k = 1 or k = 4) and k <= n
    set:
      n: n - k
winner: last mover
