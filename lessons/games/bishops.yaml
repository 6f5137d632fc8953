game: bishops
title: Placing bishops
rules: >
  Take turns to put a bishop on a square that shares no diagonal with another bishop. Whoever
  cannot, loses.
params:
  N: {default: 8, min: 1}
grid: N by N
start: 0
players: [First, Second]
moves:
  - choose: a, b
    when: "1 <= a <= N and 1 <= b <= N and count(v: v = 1 and abs(r - a) = abs(c - b)) = 0"
    change:
      r = a and c = b: 1
winner: last mover
look: {0: empty, 1: bishop, board: chequered}
