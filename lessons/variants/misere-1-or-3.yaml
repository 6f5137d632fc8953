game: misere-1-or-3
title: Take 1 or 3, to lose
rules: >
  Take one stone or three. Whoever takes the last stone loses.
params:
  N: {default: 20, min: 0}
counters:
  n: N
players: [First, Second]
moves:
  - choose: k
    when: (k = 1 or k = 3) and k <= n
    set:
      n: n - k
winner: stuck player
