game: more-clash
title: Names that the checker might use
rules: Multiply two numbers.
params:
  R: {default: 2, min: 1}
  i: {default: 3, min: 1}
bag: R copies of i
moves:
  - take: v, w
    put: vw
