game: hoarding
title: Hoarding
rules: Carry one stone from a pile to the other, if that one is at least as high.
params:
  A: {default: 2, min: 0}
  B: {default: 3, min: 0}
counters:
  a: A
  b: B
moves:
  - name: left
    when: 1 <= a <= b
    set:
      a: a - 1
      b: b + 1
  - name: right
    when: 1 <= b <= a
    set:
      a: a + 1
      b: b - 1
