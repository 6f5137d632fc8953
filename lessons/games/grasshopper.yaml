game: grasshopper
title: The grasshopper
rules: >
  A grasshopper starts at 0 on a line. Its jumps are 1, 2, 3 and so on long, each to the left or
  the right. Can it be back at 0 after exactly N jumps?
params:
  N: {default: 1985, min: 1}
counters:
  x: 0
  n: 0
moves:
  - name: left
    when: n < N
    set: {x: x - (n + 1), n: n + 1}
  - name: right
    when: n < N
    set: {x: x + (n + 1), n: n + 1}
goal: n = N and x = 0
watch: x
