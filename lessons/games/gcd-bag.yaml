game: gcd-bag
title: Subtract the smaller
rules: >
  Pick two different numbers, and take the smaller away from the larger. The smaller one stays.
  In the end all the numbers are the same, but what are they?
params:
  A: {default: 84, min: 1}
  B: {default: 120, min: 1}
  C: {default: 210, min: 1}
  K: {default: 1, min: 0}
bag: A, B, K copies of C
moves:
  - take: x, y
    when: x > y
    put: x - y, y
watch: sum
