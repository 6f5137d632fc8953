game: more-doubling
title: Doubling
rules: Double the number, for ever.
counters:
  n: 1
moves:
  - set:
      n: 2n
goal: n = 24
