game: sum-minus-one
title: One less than the sum
rules: >
  Rub out two numbers, add them, and write one less than the answer. Which number is left at the
  end?
params:
  N: {default: 12, min: 1}
bag: 1..N
moves:
  - take: x, y
    put: x + y - 1
watch: sum, count
