# A small working game. Change a rule, and try it with `oddly play` and `oddly table`.
game: template
title: Add and take one
rules: Cross out two numbers and write one less than their sum, until one number is left.
params:
  N: {default: 4, min: 1}
bag: 1..N
players: [Ada, Ben]
moves:
  - take: x, y
    put: x + y - 1
winner:
  Ada: last is odd
  Ben: last is even
watch: sum
