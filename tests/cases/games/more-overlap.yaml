game: more-overlap
title: Both claims may hold
rules: Add two numbers. Ann wins on a multiple of 2, else Ben on a multiple of 3, else it is a draw.
params:
  N: {default: 3, min: 1}
bag: N copies of 1
players: [Ben, Ann]
moves:
  - take: x, y
    put: x + y
winner:
  Ann: 2 divides last
  Ben: 3 divides last
