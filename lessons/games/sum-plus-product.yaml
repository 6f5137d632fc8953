game: sum-plus-product
title: Sum plus product
rules: >
  Rub out two numbers x and y, and write x + y + xy. Which number is left at the end?
params:
  N: {default: 5, min: 1}
bag: 1..N
moves:
  - take: x, y
    put: x + y + xy
watch: "product(v: v + 1)"
