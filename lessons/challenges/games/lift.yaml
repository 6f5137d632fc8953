game: lift
title: The broken lift
rules: >
  A lift is at floor f, and starts at 0. `up` goes up 6 floors, and `down` goes down 4, but not
  below 0. Get to floor T.
params:
  T: {default: 14, min: 0}
counters:
  f: 0
moves:
  - name: up
    when: f <= T + 12
    set:
      f: f + 6
  - name: down
    when: f >= 4
    set:
      f: f - 4
goal: f = T
