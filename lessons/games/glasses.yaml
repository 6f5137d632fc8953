game: glasses
title: Seven glasses
rules: >
  All the glasses stand upside down. A move turns over exactly four of them: name their places
  in order. Can you get them all upright?
params:
  N: {default: 7, min: 4}
symbols: {up: 0, down: 1}
row: N copies of down
moves:
  - choose: a, b, c, d
    when: 1 <= a < b < c < d <= N
    why_not: Name four different places, from left to right.
    change:
      i = a or i = b or i = c or i = d: 1 - v
goal: "all(v: v = up)"
