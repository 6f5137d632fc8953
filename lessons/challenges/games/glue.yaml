game: glue
title: Glue
rules: >
  There are N sticks, each of length 1. A move glues two sticks together, and the glue adds 1 to
  their length. Type the two lengths. Go on until one stick is left.
params:
  N: {default: 4, min: 1}
bag: N copies of 1
moves:
  - take: x, y
    put: x + y + 1
