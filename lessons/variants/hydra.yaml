game: hydra
title: The hydra
rules: The club cuts 7 heads and 2 grow. The torch cuts 1 and 11 grow. With exactly 1 or 7 heads left, you can finish it.
params:
  H: {default: 23, min: 1}
counters:
  h: H
moves:
  - name: club
    when: h > 7
    set:
      h: h - 7 + 2
  - name: torch
    when: h > 1
    set:
      h: h - 1 + 11
  - name: finish
    when: h = 1 or h = 7
    set:
      h: 0
goal: h = 0
