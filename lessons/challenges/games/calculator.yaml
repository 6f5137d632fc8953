game: calculator
title: The broken calculator
rules: >
  A calculator shows n, which starts at 1. Only two keys work. `triple` multiplies by 3, and
  `add` adds 8. Make it show T.
params:
  T: {default: 35, min: 1}
counters:
  n: 1
moves:
  - name: triple
    when: n < T
    set:
      n: 3n
  - name: add
    when: n < T
    set:
      n: n + 8
goal: n = T
