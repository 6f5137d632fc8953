game: cups
title: Turning cups
rules: >
  There are u cups the right way up and d upside down. Each move turns over two at once; say how
  many of those two (0, 1 or 2) were the right way up. Can you get them all the right way up?
params:
  U: {default: 0, min: 0}
  D: {default: 7, min: 0}
counters:
  u: U
  d: D
moves:
  - choose: k
    when: 0 <= k <= 2 and u >= k and d >= 2 - k
    set:
      u: u + 2 - 2k
      d: d - 2 + 2k
goal: d = 0
look:
  u: upright cups
  d: upside-down cups
watch: d
