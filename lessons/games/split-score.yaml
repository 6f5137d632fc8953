game: split-score
title: Splitting for points
rules: >
  Split k stones off a pile of n, and score k times n - k. The first number keeps the score, as
  a negative, so type it, then n, then k. How high can you score?
params:
  N: {default: 25, min: 1}
bag: 0, N
moves:
  - take: t, n
    choose: k
    when: t <= 0 and 1 <= k < n
    put: t - k(n - k), k, n - k
watch: "sum(v: min(v, 0))"
