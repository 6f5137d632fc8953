game: nim-3
title: Nim with three piles
rules: >
  Take turns to take as many stones as you like from the left, middle or right pile. Whoever
  takes the last stone wins.
params:
  A: {default: 3, min: 0}
  B: {default: 5, min: 0}
  C: {default: 7, min: 0}
counters:
  a: A
  b: B
  c: C
players: [First, Second]
moves:
  - name: left
    choose: k
    when: 1 <= k <= a
    set:
      a: a - k
  - name: middle
    choose: k
    when: 1 <= k <= b
    set:
      b: b - k
  - name: right
    choose: k
    when: 1 <= k <= c
    set:
      c: c - k
winner: last mover
look:
  a: stones on the left
  b: stones in the middle
  c: stones on the right
watch: xor(a, xor(b, c))
