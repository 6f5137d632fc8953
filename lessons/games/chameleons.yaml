game: chameleons
title: Chameleons
rules: >
  On an island live a amber, b blue and c crimson chameleons. When two of different colours
  meet, both turn the third colour; name that colour to make it happen. Can they all end up the
  same?
params:
  A: {default: 13, min: 0}
  B: {default: 15, min: 0}
  C: {default: 17, min: 0}
counters:
  a: A
  b: B
  c: C
moves:
  - name: amber
    when: b >= 1 and c >= 1
    set:
      a: a + 2
      b: b - 1
      c: c - 1
  - name: blue
    when: a >= 1 and c >= 1
    set:
      a: a - 1
      b: b + 2
      c: c - 1
  - name: crimson
    when: a >= 1 and b >= 1
    set:
      a: a - 1
      b: b - 1
      c: c + 2
goal: (a = 0 and b = 0) or (a = 0 and c = 0) or (b = 0 and c = 0)
look:
  a: amber ones
  b: blue ones
  c: crimson ones
watch: a - b, b - c
