game: nim-2
title: Nim with two piles
rules: >
  Take turns to take as many stones as you like from the left pile or the right one. Whoever
  takes the last stone wins.
params:
  A: {default: 10, min: 0}
  B: {default: 7, min: 0}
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
winner: last mover
look:
  a: stones on the left
  b: stones on the right
watch: a - b
