game: robot
title: The diagonal robot
rules: >
  A robot starts at (0, 0) on a grid with no edges. Each step goes one square diagonally: say
  how far across and how far up. Can it reach (1, 0)?
counters: {x: 0, y: 0}
moves:
  - choose: i, j
    when: abs(i) = 1 and abs(j) = 1
    why_not: A step goes 1 or -1 across, and 1 or -1 up.
    set: {x: x + i, y: y + j}
goal: x = 1 and y = 0
look: {piece: robot}
