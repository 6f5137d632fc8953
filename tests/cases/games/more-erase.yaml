game: more-erase
title: Rubbing out pairs
rules: Rub out two equal numbers.
params:
  A: {default: 3, min: 0}
  B: {default: 2, min: 0}
bag: A copies of 1, B copies of 2
players: [First, Second]
moves:
  - take: x, y
    when: x = y
winner: stuck player
