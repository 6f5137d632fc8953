game: sectors
title: Six sectors
rules: >
  Six numbers stand round a circle. A move adds 1 to two neighbours. Can you make them all
  equal?
ring: 1, 0, 1, 0, 0, 0
moves:
  - take: x, y
    put: x + 1, y + 1
goal: "all(v: v = cell(1))"
