game: queen
title: Corner the queen
rules: >
  Take turns to move the queen as far as you like to the left, down, or diagonally towards the
  corner. Whoever moves her to (0, 0) wins.
params:
  A: {default: 7, min: 0}
  B: {default: 5, min: 0}
counters: {x: A, y: B}
players: [First, Second]
moves:
  - name: left
    choose: k
    when: 1 <= k <= x
    set: {x: x - k}
  - name: down
    choose: k
    when: 1 <= k <= y
    set: {y: y - k}
  - name: diagonal
    choose: k
    when: 1 <= k <= min(x, y)
    set: {x: x - k, y: y - k}
winner: last mover
look: {piece: queen, board: chequered, x: squares on the left, y: squares below}
