game: sweets
title: The sweet jar
rules: Take one or two sweets. Whoever takes the last one wins.
params:
  N: {default: 10, min: 0}
counters:
  n: N
players: [First, Second]
moves:
  - choose: k
    when: 1 <= k <= 2 and k <= n
    set:
      n: n - k
winner: last mover
