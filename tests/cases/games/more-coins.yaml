game: more-coins
title: Flipping coins
rules: Flip two heads to tails, or remove a tail.
params:
  H: {default: 5, min: 0}
  T: {default: 2, min: 0}
counters:
  heads: H
  tails: T
players: [Odd, Even]
moves:
  - name: flip
    when: heads >= 2
    set:
      heads: heads - 2
      tails: tails + 2
  - name: remove
    when: tails >= 1
    set:
      tails: tails - 1
winner:
  Odd: heads = 1
  Even: heads = 0
