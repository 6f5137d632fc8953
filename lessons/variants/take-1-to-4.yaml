game: take-1-to-4
title: Take up to 4
rules: Take one, two, three or four stones. Whoever takes the last stone wins.
params:
  N: {default: 20, min: 0}
counters:
  n: N
players: [First, Second]
moves:
  - choose: k
    when: 1 <= k <= 4 and k <= n
    set:
      n: n - k
winner: last mover
