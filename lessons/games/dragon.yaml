game: dragon
title: The dragon
rules: >
  The dragon has h heads. The sword cuts off 15 and 24 grow back, the axe 17 and 2 grow, the
  spear 20 and 14 grow, and the knife 5 and 17 grow. With exactly 15, 17, 20 or 5 heads left,
  one blow can finish it. Can you?
params:
  H: {default: 100, min: 1}
counters:
  h: H
moves:
  - name: sword
    when: h > 15
    set:
      h: h - 15 + 24
  - name: axe
    when: h > 17
    set:
      h: h - 17 + 2
  - name: spear
    when: h > 20
    set:
      h: h - 20 + 14
  - name: knife
    when: h > 5
    set:
      h: h - 5 + 17
  - name: finish
    when: h = 15 or h = 17 or h = 20 or h = 5
    set:
      h: 0
goal: h = 0
look:
  h: heads
watch: h mod 3
