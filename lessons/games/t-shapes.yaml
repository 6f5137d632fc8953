game: t-shapes
title: T-shaped tiles
rules: >
  A tile covers three squares in a line and one beside the middle, like a T. It may be turned.
  Can you cover the whole board?
params:
  N: {default: 10, min: 1}
grid: N by N
start: 0
moves:
  - take: |
      0 0 0
      _ 0 _
    put: 1
    turns: all
goal: "all(v: v = 1)"
look: {0: empty, 1: tile}
