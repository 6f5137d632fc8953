game: t-tiles
title: T-shaped tiles
rules: b dark squares are bare, and t tiles are left. A tile covers three dark squares or just one. Try to use up both together.
params:
  B: {default: 50, min: 0}
  T: {default: 25, min: 0}
counters:
  b: B
  t: T
moves:
  - name: dark
    when: t >= 1 and b >= 3
    set:
      b: b - 3
      t: t - 1
  - name: light
    when: t >= 1 and b >= 1
    set:
      b: b - 1
      t: t - 1
goal: b = 0 and t = 0
