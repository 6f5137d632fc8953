game: difference-less-two
title: Two less than the difference
rules: >
  Cross out two numbers, and write 2 less than their difference, until one is left.
params:
  N: {default: 4, min: 1}
bag: 1..N
moves:
  - take: x, y
    put: abs(x - y) - 2
