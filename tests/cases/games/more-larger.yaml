game: more-larger
title: Keep the larger
rules: Cross out two numbers and write the larger of them back.
params:
  N: {default: 4, min: 1}
bag: 1..N
moves:
  - take: x, y
    put: max(x, y)
