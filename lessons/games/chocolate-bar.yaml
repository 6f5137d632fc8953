game: chocolate-bar
title: The chocolate bar
rules: >
  Each square shows which piece it is in. Take turns to break one piece along a groove, below a
  square or to the right of it. Whoever cannot, loses.
params:
  R: {default: 6, min: 1}
  C: {default: 8, min: 1}
grid: R by C
start: 1
counters: {pieces: 1}
players: [First, Second]
moves:
  - name: below
    choose: a, b
    when: 1 <= a < R and 1 <= b <= C and cell(a + 1, b) = cell(a, b)
    why_not: There is no groove left to break below that square.
    change:
      v = cell(a, b) and r > a: pieces + 1
    set: {pieces: pieces + 1}
  - name: right
    choose: a, b
    when: 1 <= a <= R and 1 <= b < C and cell(a, b + 1) = cell(a, b)
    why_not: There is no groove left to break to the right of that square.
    change:
      v = cell(a, b) and c > b: pieces + 1
    set: {pieces: pieces + 1}
winner: last mover
