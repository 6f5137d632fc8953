game: product-less-sum
title: Product less sum
rules: >
  Cross out two numbers x and y, and write xy - x - y + 2, until one is left.
params:
  N: {default: 4, min: 1}
bag: 1..N
moves:
  - take: x, y
    put: xy - x - y + 2
