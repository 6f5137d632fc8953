game: nim
title: Nim
rules: >
  Take turns to pick a heap, and take as many stones from it as you like. Name its size, and how
  many you take. Whoever takes the last stone wins.
params:
  N: {default: 4, min: 1}
bag: 1..N
players: [First, Second]
moves:
  - take: n
    choose: k
    when: 1 <= k <= n
    put: n - k
winner: last mover
