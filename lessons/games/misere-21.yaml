game: misere-21
title: Twenty-one
rules: >
  Take turns to take 1, 2 or 3 stones from the pile. Whoever takes the last stone loses.
params:
  N: {default: 21, min: 0}
counters:
  n: N
players: [First, Second]
moves:
  - choose: k
    when: 1 <= k <= 3 and k <= n
    set:
      n: n - k
winner: stuck player
look:
  n: stones
watch: n mod 4
