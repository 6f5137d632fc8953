game: aliquot-misere
title: The aliquot game, upside down
rules: >
  Take turns to subtract a divisor smaller than the number. This time, whoever is left with 1
  wins.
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
winner: stuck player
watch: n
