game: add-up
title: Adding up
rules: >
  Cross out two numbers and write their sum, until one is left.
params:
  N: {default: 4, min: 1}
bag: 1..N
moves:
  - take: x, y
    put: x + y
