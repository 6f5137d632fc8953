game: triple-or-drop
title: Triple or drop
rules: Multiply the number by 3, or take away 4. Try to reach 0.
params:
  I: {default: 2, min: 1}
counters:
  i: I
moves:
  - name: triple
    set:
      i: 3i
  - name: drop
    when: i >= 4
    set:
      i: i - 4
goal: i = 0
