game: coins
title: Awkward coins
rules: >
  Take turns to take 1, 2 or 6 coins from a pile. Whoever takes the last coin wins.
params:
  N: {default: 16, min: 0}
counters:
  n: N
players: [First, Second]
moves:
  - choose: k
    when: (k = 1 or k = 2 or k = 6) and k <= n
    set:
      n: n - k
winner: last mover
