game: bishop
title: The bishop
rules: >
  A bishop stands at (0, 0) on an N by N board. It slides k squares along a rising or a falling
  diagonal, and backwards if k is negative. Can it get to the next corner, (N - 1, 0)?
params:
  N: {default: 8, min: 1}
counters:
  x: 0
  y: 0
moves:
  - name: rising
    choose: k
    when: k != 0 and 0 <= x + k < N and 0 <= y + k < N
    set:
      x: x + k
      y: y + k
  - name: falling
    choose: k
    when: k != 0 and 0 <= x + k < N and 0 <= y - k < N
    set:
      x: x + k
      y: y - k
goal: x = N - 1 and y = 0
watch: x + y
