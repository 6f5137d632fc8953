game: coffee-can
title: The coffee can
rules: >
  A can holds w white beans and b black ones. Take out two. If they match, put in a black one.
  If they are mixed, put the white one back. What colour is the last bean?
params:
  W: {default: 75, min: 1}
  B: {default: 150, min: 0}
counters:
  w: W
  b: B
moves:
  - name: whites
    when: w >= 2
    set:
      w: w - 2
      b: b + 1
  - name: blacks
    when: b >= 2
    set:
      b: b - 1
  - name: mixed
    when: w >= 1 and b >= 1
    set:
      b: b - 1
look:
  w: white beans
  b: black beans
watch: w, w + b
