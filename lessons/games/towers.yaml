game: towers
title: The towers of Hanoi
rules: >
  Discs stand on three pegs, each showing its size. Move the top disc from one peg to another,
  as in `a c`, but never onto a smaller disc. Can you get them all to the last peg?
params:
  N: {default: 3, min: 1}
grid: N by 3
start:
  c = 1: r
  otherwise: 0
moves:
  - choose: x, y
    when: >
      1 <= x <= 3 and 1 <= y <= 3 and x != y and cell(N, x) > 0
      and all(v: c != y or v = 0 or v > cell(N + 1 - count(v: c = x and v > 0), x))
    why_not:
      x = y: Name two different pegs.
      cell(N, x) = 0: That peg has no disc.
      otherwise: A disc may not go on a smaller one.
    change:
      "c = x and r = N + 1 - count(v: c = x and v > 0)": 0
      "c = y and r = N - count(v: c = y and v > 0)": "cell(N + 1 - count(v: c = x and v > 0), x)"
goal: "all(v: c != 3 or v = r)"
look: {0: empty, otherwise: block}
