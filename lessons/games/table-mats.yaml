game: table-mats
title: Mats on a table
rules: >
  Take turns to lay a mat on the table. A mat covers a block of two squares by two, and mats may
  not overlap. Whoever has no room, loses.
params:
  N: {default: 6, min: 2}
grid: N by N
start: 0
players: [First, Second]
moves:
  - take: 0 0; 0 0
    put: 1
winner: last mover
look: {0: empty, 1: tile}
