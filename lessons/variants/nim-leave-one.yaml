game: nim-leave-one
title: Two piles, and a stone that stays
rules: >
  Take as many stones as you like from the left pile or the right one, but never the last of the
  left pile. Whoever cannot move loses.
params:
  A: {default: 6, min: 1}
  B: {default: 3, min: 0}
counters:
  a: A
  b: B
players: [First, Second]
moves:
  - name: left
    choose: k
    when: 1 <= k < a
    set:
      a: a - k
  - name: right
    choose: k
    when: 1 <= k <= b
    set:
      b: b - k
winner: last mover
