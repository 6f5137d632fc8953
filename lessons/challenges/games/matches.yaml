game: matches
title: A box of matches
rules: >
  Take turns to take from 1 to 6 matches. Whoever takes the last match wins.
params:
  N: {default: 17, min: 0}
counters:
  n: N
players: [First, Second]
moves:
  - choose: k
    when: 1 <= k <= 6 and k <= n
    set:
      n: n - k
winner: last mover
