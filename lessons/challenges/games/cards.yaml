game: cards
title: The card machine
rules: >
  A card shows a and b, and starts as 6 and 15. `left` adds b to a, and `right` adds a to b,
  while there is room. `less` takes b from a, and `fewer` takes a from b, if something is left.
  Make a equal to T.
params:
  T: {default: 9, min: 1}
counters:
  a: 6
  b: 15
moves:
  - name: left
    when: a + b <= T + 30
    set:
      a: a + b
  - name: right
    when: a + b <= T + 30
    set:
      b: a + b
  - name: less
    when: a > b
    set:
      a: a - b
  - name: fewer
    when: b > a
    set:
      b: b - a
goal: a = T
