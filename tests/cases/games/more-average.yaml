game: more-average
title: Averages
rules: Replace two numbers by their average. It may be no whole number.
params:
  N: {default: 3, min: 1}
bag: 1..N
moves:
  - take: x, y
    put: (x + y)/2
