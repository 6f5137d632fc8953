game: race
title: The race
rules: >
  A total, t, starts at 0. Take turns to add from 1 to 9 to it. Whoever brings it to exactly N
  wins.
params:
  N: {default: 34, min: 0}
counters:
  t: 0
players: [First, Second]
moves:
  - choose: k
    when: 1 <= k <= 9 and t + k <= N
    set:
      t: t + k
winner: last mover
