game: aliquot-strict
title: The strict aliquot game
rules: >
  Take turns to subtract a divisor smaller than the number, but you may subtract 1 only from a
  prime. Whoever cannot move loses.
params:
  N: {default: 12, min: 1}
counters:
  n: N
players: [First, Second]
moves:
  - choose: d
    when: d divides n and 0 < d < n and (d > 1 or n is prime)
    set:
      n: n - d
winner: last mover
watch: n
