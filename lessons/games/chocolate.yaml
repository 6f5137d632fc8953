game: chocolate
title: Breaking chocolate
rules: >
  Each number is a piece of chocolate with that many squares. Take turns to pick a piece of n
  squares and snap k squares off it. Whoever has nothing left to break loses.
params:
  N: {default: 24, min: 1}
bag: N
players: [First, Second]
moves:
  - take: n
    choose: k
    when: 1 <= k < n
    put: k, n - k
winner: last mover
watch: count
