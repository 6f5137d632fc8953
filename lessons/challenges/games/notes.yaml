game: notes
title: Paying with notes
rules: >
  Take turns to pay off some of a debt with one note, worth 1, 2, 4 or 8. Nobody may pay too
  much. Whoever clears the debt wins.
params:
  N: {default: 14, min: 0}
counters:
  n: N
players: [First, Second]
moves:
  - choose: k
    when: (k = 1 or k = 2 or k = 4 or k = 8) and k <= n
    set:
      n: n - k
winner: last mover
