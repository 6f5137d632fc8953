game: sparrows
title: Sparrows in six trees
rules: >
  One sparrow sits in each tree of a row. When one flies d trees to the right, another flies d
  trees to the left. Name the two trees that they leave, and d. Can they all meet in one tree?
params:
  N: {default: 6, min: 1}
row: N copies of 1
moves:
  - choose: a, b, d
    when: 1 <= a <= N and 1 <= b <= N and 1 <= d <= N - a and d < b and cell(a) >= 1 and cell(b) >= 1 and (a != b or cell(a) >= 2)
    why_not: Each sparrow must leave a tree that it is in, and land in one of the row.
    change:
      # max(0, 1 - abs(i - p)) is 1 in tree p, and 0 in the others.
      otherwise: >
        v - max(0, 1 - abs(i - a)) + max(0, 1 - abs(i - a - d))
        - max(0, 1 - abs(i - b)) + max(0, 1 - abs(i - b + d))
goal: "count(v: v = N) = 1"
watch: "sum(v: iv)"
