game: two-bowls
title: Two bowls
rules: >
  The left bowl has a cherries, and the right has b. Take turns to eat 1 or 2 from one bowl, as
  in `left 2`. Whoever eats the last cherry wins.
params:
  A: {default: 5, min: 0}
  B: {default: 3, min: 0}
counters:
  a: A
  b: B
players: [First, Second]
moves:
  - name: left
    choose: k
    when: 1 <= k <= 2 and k <= a
    set:
      a: a - k
  - name: right
    choose: k
    when: 1 <= k <= 2 and k <= b
    set:
      b: b - k
winner: last mover
