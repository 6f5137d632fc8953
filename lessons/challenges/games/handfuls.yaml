game: handfuls
title: Two or three
rules: >
  Take turns to take 2 or 3 nuts from a bowl. Whoever cannot move loses.
params:
  N: {default: 13, min: 0}
counters:
  n: N
players: [First, Second]
moves:
  - choose: k
    when: 2 <= k <= 3 and k <= n
    set:
      n: n - k
winner: last mover
