game: gcd-lcm
title: Gcd and lcm
rules: >
  Pick two numbers where neither divides the other. Swap them for their greatest common divisor
  and their least common multiple. Can this go on for ever?
params:
  A: {default: 4, min: 1}
  B: {default: 6, min: 1}
  C: {default: 9, min: 1}
  D: {default: 10, min: 1}
  K: {default: 1, min: 0}
  L: {default: 1, min: 0}
bag: A, B, K copies of C, L copies of D
moves:
  - take: x, y
    when: not x divides y and not y divides x
    put: gcd(x, y), xy div gcd(x, y)
watch: sum, product
