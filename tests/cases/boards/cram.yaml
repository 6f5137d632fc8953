game: cram
rules: Take turns to lay a domino on two empty squares. Whoever cannot loses.
params:
  R: {default: 4, min: 1}
  C: {default: 4, min: 1}
grid: R by C
start: 0
players: [First, Second]
moves:
  - take: 0 0
    put: 1
    turns: all
winner: last mover
