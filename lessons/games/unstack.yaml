game: unstack
title: Unstacking
rules: >
  Split a pile in two, and score the product of the two parts. Go on until every pile has one
  counter. What can your score be?
params:
  N: {default: 10, min: 1}
bag: N
counters:
  score: 0
moves:
  - take: n
    choose: k
    when: 1 <= k < n
    put: k, n - k
    set:
      score: score + k(n - k)
goal: count = N and score = N(N - 1)/2
