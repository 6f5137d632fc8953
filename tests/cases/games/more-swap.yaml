game: more-swap
title: Fibonacci steps
rules: Replace a and b by b and a + b.
params:
  T: {default: 5, min: 0, max: 30}
counters:
  a: 0
  b: 1
  t: 0
moves:
  - when: t < T
    set:
      a: b
      b: a + b
      t: t + 1
