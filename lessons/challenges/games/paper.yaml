game: paper
title: Tearing paper
rules: >
  You have p pieces of paper, and start with one. `four` tears a piece into four, and `seven`
  tears a piece into seven. Get exactly T pieces.
params:
  T: {default: 16, min: 1}
counters:
  p: 1
moves:
  - name: four
    when: p < T
    set:
      p: p + 3
  - name: seven
    when: p < T
    set:
      p: p + 6
goal: p = T
