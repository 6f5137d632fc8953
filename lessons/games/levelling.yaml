game: levelling
title: Levelling the piles
rules: >
  Each number is a pile of stones. Pick two piles that differ by 2 or more, and move a stone
  from the higher to the lower. Must this come to a stop?
params:
  Z: {default: 0, min: 0}
  N: {default: 9, min: 0}
  E: {default: 10, min: 0}
bag: Z copies of 0, 1..N, E
moves:
  - take: x, y
    when: x >= y + 2
    put: x - 1, y + 1
watch: "sum(v: v^2)"
