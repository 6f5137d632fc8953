game: plus-or-minus
title: Plus or minus
rules: >
  Pick two numbers, and either add them or subtract the second from the first. The answer takes
  their place. Can you finish with just a 0?
params:
  N: {default: 5, min: 1}
bag: 1..N
moves:
  - name: add
    take: x, y
    put: x + y
  - name: subtract
    take: x, y
    put: x - y
goal: count = 1 and last = 0
watch: sum
