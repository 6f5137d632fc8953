game: take-134
title: Take 1, 3 or 4
rules: >
  Take turns to take 1, 3 or 4 stones from the pile, but never 2. Whoever takes the last stone
  wins.
params:
  N: {default: 100, min: 0}
counters:
  n: N
players: [First, Second]
moves:
  - choose: k
    when: (k = 1 or k = 3 or k = 4) and k <= n
    set:
      n: n - k
winner: last mover
look:
  n: stones
watch: n
