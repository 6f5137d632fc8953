game: jugs
title: Two jugs
rules: >
  Jug a holds A litres and jug b holds B. You can fill a jug, empty it, or pour it into the
  other until one is empty or full. Can you get exactly T litres into one jug?
params:
  A: {default: 6, min: 1}
  B: {default: 9, min: 1}
  T: {default: 4, min: 1}
counters:
  a: 0
  b: 0
moves:
  - name: filla
    set:
      a: A
  - name: fillb
    set:
      b: B
  - name: emptya
    set:
      a: 0
  - name: emptyb
    set:
      b: 0
  - name: poura
    set:
      a: a - min(a, B - b)
      b: b + min(a, B - b)
  - name: pourb
    set:
      a: a + min(b, A - a)
      b: b - min(b, A - a)
goal: a = T or b = T
watch: a + b
