game: threes
title: Three into one
rules: >
  The numbers 1 to N are on a board. A move crosses out three of them, and writes their sum.
  Type the three. Finish with just one number.
params:
  N: {default: 5, min: 1}
bag: 1..N
moves:
  - take: x, y, z
    put: x + y + z
goal: count = 1
