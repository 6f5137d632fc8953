game: mu-word
title: The MU puzzle
rules: >
  Start with the word MI. You may add U after a last I, double all that follows the M, swap III
  for U, or drop UU. Can you make MU?
symbols: {M: 2, I: 1, U: 0}
row: M, I
moves:
  - name: add
    take: I
    at: end
    put: I, U
  - name: double
    take: M, w...
    at: whole
    put: M, w..., w...
  - name: swap
    take: I, I, I
    put: U
  - name: drop
    take: U, U
target: M, U
