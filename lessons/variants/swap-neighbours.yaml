game: swap-neighbours
title: Swapping neighbours
rules: Swap two tiles that are side by side. Can you put them in order?
row: 2, 1, 3, 4
moves:
  - take: x, y
    put: y, x
goal: "all(v: v = i)"
look: {otherwise: block}
