game: mutilated-board
title: The mutilated chessboard
rules: >
  Two opposite corners are cut from a chessboard, which leaves b dark squares and w light ones.
  Each domino that you lay covers one of each. Can you cover them all?
params:
  B: {default: 30, min: 0}
  W: {default: 32, min: 0}
counters:
  b: B
  w: W
moves:
  - when: b >= 1 and w >= 1
    set:
      b: b - 1
      w: w - 1
goal: b = 0 and w = 0
look:
  b: dark squares
  w: light squares
watch: w - b
