game: more-share
title: Sharing out
rules: Remove one stone, or share an even pile with a friend and leave none. Whoever cannot move loses.
params:
  N: {default: 10, min: 0}
counters:
  n: N
  s: 0
players: [First, Second]
moves:
  - name: one
    when: n >= 1
    set:
      n: n - 1
  - name: share
    when: n >= 1 and n is even
    set:
      n: 0
      s: n/2
winner: last mover
