game: signs
title: The table of signs
rules: >
  One sign on the edge of the table is minus, and the rest are plus. You may change every sign
  in a row, a column or any diagonal, however short. Name a square on the diagonal that you
  mean. Can you make them all plus?
grid: |
  1 -1 1 1
  1  1 1 1
  1  1 1 1
  1  1 1 1
moves:
  - name: row
    choose: k
    when: 1 <= k <= 4
    change:
      r = k: -v
  - name: column
    choose: k
    when: 1 <= k <= 4
    change:
      c = k: -v
  - name: rising
    choose: a, b
    when: 1 <= a <= 4 and 1 <= b <= 4
    change:
      r - a = b - c: -v
  - name: falling
    choose: a, b
    when: 1 <= a <= 4 and 1 <= b <= 4
    change:
      r - a = c - b: -v
goal: "all(v: v = 1)"
look: {1: "+", -1: "-", count: -1}
