game: mu
title: The MU puzzle
rules: >
  A word has i letters I in it. You may double them, or drop three of them. Can you get rid of
  them all?
params:
  I: {default: 1, min: 1}
counters:
  i: I
moves:
  - name: double
    set:
      i: 2i
  - name: drop
    when: i >= 3
    set:
      i: i - 3
goal: i = 0
watch: i mod 3
