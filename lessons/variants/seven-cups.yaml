game: seven-cups
title: Turning cups
rules: >
  There are u cups upright and d upside down. A move turns over exactly two. `up` turns two up,
  `down` turns two down, and `swap` turns one each way. Can you get them all upright?
params:
  N: {default: 7, min: 1}
counters:
  u: 0
  d: N
moves:
  - name: up
    when: d >= 2
    set:
      u: u + 2
      d: d - 2
  - name: down
    when: u >= 2
    set:
      u: u - 2
      d: d + 2
  - name: swap
    when: u >= 1 and d >= 1
    set:
      u: u
      d: d
goal: d = 0
watch: d
