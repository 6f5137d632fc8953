game: wythoff
title: Wythoff's game
rules: >
  Take turns to take as many stones as you like from the left pile or the right one, or the same
  number from both. Whoever takes the last stone wins.
params:
  A: {default: 8, min: 0}
  B: {default: 13, min: 0}
counters:
  a: A
  b: B
players: [First, Second]
moves:
  - name: left
    choose: k
    when: 1 <= k <= a
    set:
      a: a - k
  - name: right
    choose: k
    when: 1 <= k <= b
    set:
      b: b - k
  - name: both
    choose: k
    when: 1 <= k <= min(a, b)
    set:
      a: a - k
      b: b - k
winner: last mover
look:
  a: stones on the left
  b: stones on the right
watch: a - b
