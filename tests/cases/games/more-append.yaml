game: more-append
title: Writing the sum
rules: Write the sum of the board on the board.
params:
  N: {default: 4, min: 1}
bag: 1
moves:
  - when: count < N
    put: sum
