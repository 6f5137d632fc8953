game: brussels-sprouts
title: Brussels sprouts
rules: >
  A drawing has c separate pieces, r regions and e loose ends. On your turn, either join two
  pieces into one, or cut a region in two, which needs fewer regions than ends. Whoever cannot
  move loses.
params:
  N: {default: 3, min: 1}
counters:
  c: N
  r: 1
  e: 4N
players: [First, Second]
moves:
  - name: join
    when: c > 1
    set:
      c: c - 1
  - name: cut
    when: r < e
    set:
      r: r + 1
winner: last mover
watch: c - r
