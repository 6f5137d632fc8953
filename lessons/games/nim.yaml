game: nim
title: Nim with any number of piles
rules: >
  Take turns to take as many stones as you like from one pile. Whoever takes the last stone wins.
params:
  N: {default: 4, min: 0}
bag: 1..N
players: [First, Second]
moves:
  - take: x
    choose: k
    when: 1 <= k <= x
    put: x - k
winner: last mover
watch: xor
