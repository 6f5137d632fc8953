game: king
title: The king goes home
rules: >
  A king is x squares across from the corner of a board, and y squares up. Take turns to move it
  one square: `left`, `down` or `diagonal`, which is both. Whoever brings it to the corner wins.
params:
  X: {default: 5, min: 0}
  Y: {default: 4, min: 0}
counters:
  x: X
  y: Y
players: [First, Second]
moves:
  - name: left
    when: x >= 1
    set:
      x: x - 1
  - name: down
    when: y >= 1
    set:
      y: y - 1
  - name: diagonal
    when: x >= 1 and y >= 1
    set:
      x: x - 1
      y: y - 1
winner: last mover
