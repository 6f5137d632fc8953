game: kayles
title: Kayles
rules: >
  Take turns to knock down one pin, or two that stand side by side. Whoever knocks down the last
  pin wins.
params:
  N: {default: 9, min: 0}
row: N copies of 1
players: [First, Second]
moves:
  - name: one
    take: 1
    put: 0
  - name: two
    take: 1, 1
    put: 0, 0
winner: last mover
look: {0: empty, 1: pin as peg}
