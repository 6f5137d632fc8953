game: pentagon
title: The pentagon
rules: >
  Five numbers stand round a circle. Where one is negative, add it to both its neighbours and
  change its sign. Must this come to an end?
ring: 3, -4, 2, -1, 1
moves:
  - take: x, y, z
    when: y < 0
    put: x + y, -y, z + y
goal: "all(v: v >= 0)"
