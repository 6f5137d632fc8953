game: toll
title: The toll bridge
rules: >
  There are a sheep on the left bank, and b on the right. `left` sends two from the left bank,
  and `right` sends two from the right. The troll eats one of each pair, so only one arrives.
  Make the two flocks equal.
params:
  A: {default: 10, min: 0}
  B: {default: 4, min: 0}
counters:
  a: A
  b: B
moves:
  - name: left
    when: a >= 2
    set:
      a: a - 2
      b: b + 1
  - name: right
    when: b >= 2
    set:
      a: a + 1
      b: b - 2
goal: a = b
