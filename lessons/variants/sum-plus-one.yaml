game: sum-plus-one
title: One more than the sum
rules: >
  Cross out two numbers and write one more than their sum, until one is left.
params:
  N: {default: 4, min: 1}
bag: 1..N
moves:
  - take: x, y
    put: x + y + 1
