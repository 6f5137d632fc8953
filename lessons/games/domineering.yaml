game: domineering
title: Domineering
rules: >
  Down lays upright dominoes, and Across lays flat ones. Whoever has no room for a domino loses.
params:
  R: {default: 4, min: 1}
  C: {default: 4, min: 1}
grid: R by C
start: 0
players: [Down, Across]
moves:
  - name: upright
    by: Down
    take: 0; 0
    put: 1
  - name: flat
    by: Across
    take: 0 0
    put: 1
winner: last mover
look: {0: empty, 1: tile}
