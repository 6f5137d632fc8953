game: take-135
title: Take 1, 3 or 5
rules: Take one, three or five stones. Whoever takes the last stone wins.
params:
  N: {default: 20, min: 0}
counters:
  n: N
players: [First, Second]
moves:
  - choose: k
    when: (k = 1 or k = 3 or k = 5) and k <= n
    set:
      n: n - k
winner: last mover
