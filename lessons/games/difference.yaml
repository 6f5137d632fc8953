game: difference
title: The difference game
rules: >
  Alice writes the numbers 1 to N. Bob goes first, and they take turns to cross out two numbers
  and write their difference. Alice wins if the last number is odd, and Bob wins if it is even.
params:
  N: {default: 3, min: 1}
bag: 1..N
players: [Bob, Alice]
moves:
  - take: x, y
    put: abs(x - y)
winner:
  Alice: last is odd
  Bob: last is even
watch: sum
proof: difference.proof
