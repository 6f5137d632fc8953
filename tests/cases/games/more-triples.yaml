game: more-triples
title: Three into one
rules: Replace three numbers by their sum.
params:
  N: {default: 5, min: 1}
bag: 1..N
players: [First, Second]
moves:
  - take: x, y, z
    put: x + y + z
winner: last mover
