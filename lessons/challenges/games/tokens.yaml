game: tokens
title: The token machine
rules: >
  You have r red tokens and g green ones. `red` feeds a machine one red token, and it pays out
  three green. `green` feeds it one green, and it pays out three red. It holds only so many. Get
  as many red as green.
params:
  R: {default: 8, min: 1}
counters:
  r: R
  g: 0
moves:
  - name: red
    when: r >= 1 and r + g <= 3R + 6
    set:
      r: r - 1
      g: g + 3
  - name: green
    when: g >= 1 and r + g <= 3R + 6
    set:
      r: r + 3
      g: g - 1
goal: r = g
