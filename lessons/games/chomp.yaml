game: chomp
title: Chomp
rules: >
  Take turns to eat a square, with every square that lies below it or to its right. The top left
  square is poisoned. Whoever is left with it loses.
params:
  R: {default: 3, min: 1}
  C: {default: 4, min: 1}
grid: R by C
start: 1
players: [First, Second]
moves:
  - choose: a, b
    when: 1 <= a <= R and 1 <= b <= C and a + b > 2 and cell(a, b) = 1
    why_not:
      a + b = 2: That square is poisoned.
      otherwise: That square has been eaten.
    change:
      r >= a and c >= b: 0
winner: last mover
look: {0: empty, 1: piece of chocolate as black}
