game: misere-1-or-2
title: Take 1 or 2, to lose
rules: >
  Take one stone or two. Whoever takes the last stone loses.
params:
  N: {default: 20, min: 0}
counters:
  n: N
players: [First, Second]
moves:
  - choose: k
    when: 1 <= k <= 2 and k <= n
    set:
      n: n - k
winner: stuck player
