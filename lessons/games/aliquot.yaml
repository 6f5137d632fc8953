game: aliquot
title: The aliquot game
rules: >
  Take turns to subtract an aliquot part of the number, which is any divisor smaller than the
  number itself. Whoever is left with 1 cannot move, and loses.
params:
  N: {default: 12, min: 1}
counters:
  n: N
players: [First, Second]
moves:
  - choose: d
    when: d divides n and 0 < d < n
    set:
      n: n - d
winner: last mover
watch: n
proof: aliquot.proof
