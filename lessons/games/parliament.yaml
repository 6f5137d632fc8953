game: parliament
title: The parliament
rules: >
  Members sit round a table, and each has three enemies: both neighbours, and the member
  opposite. A member with two enemies in their own house may change house. Must this come to an
  end?
params:
  H: {default: 4, min: 2}
symbols: {A: 0, B: 1}
ring: 2H copies of A
moves:
  - choose: k
    when: 1 <= k <= 2H and abs(cell(k - 1) - cell(k)) + abs(cell(k + 1) - cell(k)) + abs(cell(k + H) - cell(k)) <= 1
    why_not: That member has at most one enemy in their own house.
    change:
      i = k: 1 - v
