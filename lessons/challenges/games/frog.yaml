game: frog
title: The frog
rules: >
  A frog sits on stone s, and starts at 0. `hop` goes 15 stones on, and `retreat` goes 10 back,
  but not past 0. The fly is on stone T. Land on it.
params:
  T: {default: 20, min: 0}
counters:
  s: 0
moves:
  - name: hop
    when: s <= T + 30
    set:
      s: s + 15
  - name: retreat
    when: s >= 10
    set:
      s: s - 10
goal: s = T
