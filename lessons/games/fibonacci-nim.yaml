game: fibonacci-nim
title: Fibonacci Nim
rules: >
  Take turns to take stones from one pile. The first move may take any number but all of them. After
  that you may take up to twice as many as the other player just took. Whoever takes the last stone wins.
params:
  N: {default: 20, min: 2}
counters:
  n: N
  limit: N - 1
players: [First, Second]
moves:
  - choose: k
    when: 1 <= k <= n and k <= limit
    set:
      n: n - k
      limit: 2k
winner: last mover
