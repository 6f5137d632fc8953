game: flu
title: Flu in the classroom
rules: >
  A pupil can catch flu from two sick neighbours, in front, behind or beside. The first K pupils
  on the diagonal are sick. Can the whole class fall sick?
params:
  N: {default: 6, min: 1}
  K: {default: 5, min: 0}
grid: N by N
start:
  r = c and r <= K: 1
  otherwise: 0
moves:
  - choose: a, b
    when: "1 <= a <= N and 1 <= b <= N and cell(a, b) = 0 and count(v: v = 1 and abs(r - a) + abs(c - b) = 1) >= 2"
    why_not:
      cell(a, b) = 1: That pupil is sick already.
      otherwise: That pupil does not have two sick neighbours.
    change:
      r = a and c = b: 1
goal: "all(v: v = 1)"
look: {0: well pupil as white, 1: sick pupil as black}
