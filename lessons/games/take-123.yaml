game: take-123
title: Take 1, 2 or 3
rules: >
  Take turns to take 1, 2 or 3 stones from the pile. Whoever takes the last stone wins.
params:
  N: {default: 30, min: 0}
counters:
  n: N
players: [First, Second]
moves:
  - choose: k
    when: 1 <= k <= 3 and k <= n
    set:
      n: n - k
winner: last mover
look:
  n: stones
watch: n mod 4
