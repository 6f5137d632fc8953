game: round-table
title: Four at a table
rules: >
  Four friends sit round a table, with a, b, c and d coins. A move gives one coin each to two
  neighbours: `north` to a and b, `east` to b and c, `south` to c and d, and `west` to d and a.
  The bank has only so many. Make all four equal.
params:
  A: {default: 1, min: 0}
  B: {default: 3, min: 0}
  C: {default: 2, min: 0}
counters:
  a: A
  b: B
  c: C
  d: 0
moves:
  - name: north
    when: a + b + c + d < 4(A + B + C)
    set:
      a: a + 1
      b: b + 1
  - name: east
    when: a + b + c + d < 4(A + B + C)
    set:
      b: b + 1
      c: c + 1
  - name: south
    when: a + b + c + d < 4(A + B + C)
    set:
      c: c + 1
      d: d + 1
  - name: west
    when: a + b + c + d < 4(A + B + C)
    set:
      a: a + 1
      d: d + 1
goal: a = b and b = c and c = d
