game: more-subtract
title: Signed difference
rules: Replace x and y by x - y. Pos wins on a positive number and Neg on a negative one.
params:
  N: {default: 3, min: 0}
bag: 1..N
players: [Pos, Neg]
moves:
  - take: x, y
    put: x - y
winner:
  Pos: last > 0
  Neg: last < 0
