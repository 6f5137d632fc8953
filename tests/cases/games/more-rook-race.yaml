game: more-rook-race
title: A race to 100
rules: Add 1 to 9 to the total. Whoever reaches the target wins.
params:
  G: {default: 100, min: 0}
counters:
  total: 0
players: [Red, Blue]
moves:
  - choose: k
    when: 1 <= k <= 9 and total + k <= G
    set:
      total: total + k
winner: last mover
