game: fast-power
title: Fast powers
rules: >
  Start with x = A, y = 1 and z = B. If z is even, square x and halve z. If it is odd, first
  multiply y by x, and round the half down. What is y when z reaches 0?
params:
  A: 3
  B: {default: 10, min: 0}
counters: {x: A, y: 1, z: B}
moves:
  - name: even
    when: z > 0 and z is even
    set: {x: x^2, z: z div 2}
  - name: odd
    when: z > 0 and z is odd
    set: {x: x^2, y: x*y, z: z div 2}
goal: z = 0 and y = A^B
