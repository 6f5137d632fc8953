game: fibonacci-nim
title: Fibonacci nim
rules: >
  Take turns to take stones from the pile. The first move may take any number but all. After
  that, take at most twice what the other player just took. Whoever takes the last stone wins.
params:
  N: {default: 20, min: 2}
counters: {n: N, m: N - 1}
players: [First, Second]
moves:
  - choose: k
    when: 1 <= k <= n and k <= m
    why_not:
      k > m: That is more than you may take. The most is m.
    set: {n: n - k, m: 2k}
winner: last mover
look: {n: stones}
