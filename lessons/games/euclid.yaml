game: euclid
title: Euclid's game
rules: >
  Take turns to subtract k times one number from the other, with k at least 1, without going
  below 0. Say which number shrinks, left or right. Whoever makes a 0 wins.
params:
  A: {default: 25, min: 1}
  B: {default: 7, min: 1}
counters:
  a: A
  b: B
players: [First, Second]
moves:
  - name: left
    choose: k
    when: b >= 1 and k >= 1 and kb <= a
    set:
      a: a - kb
  - name: right
    choose: k
    when: a >= 1 and k >= 1 and ka <= b
    set:
      b: b - ka
winner: last mover
watch: a, b
