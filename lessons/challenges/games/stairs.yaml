game: stairs
title: Down the stairs
rules: >
  There are a coins on the top stair, and b on the bottom one. Take turns to move one coin down:
  `top` moves one to the bottom stair, and `bottom` moves one off the stairs. Whoever cannot
  move loses.
params:
  A: {default: 2, min: 0}
  B: {default: 3, min: 0}
counters:
  a: A
  b: B
players: [First, Second]
moves:
  - name: top
    when: a >= 1
    set:
      a: a - 1
      b: b + 1
  - name: bottom
    when: b >= 1
    set:
      b: b - 1
winner: last mover
