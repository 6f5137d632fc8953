game: more-board-guard
title: A rule that reads the board
rules: While the sum is over 10, lower a positive number by 1.
params:
  N: {default: 5, min: 1}
bag: 1..N
players: [First, Second]
moves:
  - take: x
    when: sum > 10 and x > 0
    put: x - 1
winner: last mover
