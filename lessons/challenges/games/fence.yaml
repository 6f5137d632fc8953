game: fence
title: The growing field
rules: >
  A field is w wide and h high, and starts as 1 by 1. `wider` adds 1 to w and costs h coins.
  `higher` adds 1 to h and costs w coins. c counts the cost. Grow it to N by N.
params:
  N: {default: 3, min: 1}
counters:
  w: 1
  h: 1
  c: 0
moves:
  - name: wider
    when: w < N
    set:
      w: w + 1
      c: c + h
  - name: higher
    when: h < N
    set:
      h: h + 1
      c: c + w
