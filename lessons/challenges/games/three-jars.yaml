game: three-jars
title: Three jars
rules: >
  Three jars hold a, b and c sweets, and each starts with N. A move eats one sweet from each of
  two jars. Name the jar that you leave alone: `left`, `middle` or `right`. Empty them all.
params:
  N: {default: 2, min: 1}
counters:
  a: N
  b: N
  c: N
moves:
  - name: left
    when: b >= 1 and c >= 1
    set:
      b: b - 1
      c: c - 1
  - name: middle
    when: a >= 1 and c >= 1
    set:
      a: a - 1
      c: c - 1
  - name: right
    when: a >= 1 and b >= 1
    set:
      a: a - 1
      b: b - 1
goal: a = 0 and b = 0 and c = 0
