game: more-gcd
title: Euclid's algorithm
rules: Take the smaller number from the bigger, until they are equal.
params:
  A: {default: 12, min: 1}
  B: {default: 18, min: 1}
counters:
  a: A
  b: B
moves:
  - name: left
    when: a > b
    set:
      a: a - b
  - name: right
    when: b > a
    set:
      b: b - a
