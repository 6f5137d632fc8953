lesson: challenge-poison
title: The poisoned sweet
level: 2
game: poison
watch: none
steps:
  - play: >-
      Take turns to eat from 1 to 4 sweets. The last sweet is poisoned, so whoever eats it loses.
    id: play
    with: {N: 13}
  - predict: Now the game starts with {N}. Who wins?
    id: guess
    with: {N: 26}
    of: winner
  - ask: >-
      The game starts with N. For which N does First win? Type `again` if you want to play some
      more first.
    id: state
    given: N >= 0
    means: N mod 5 != 1
    hints:
      - Work out who wins from the very smallest starts, and go upwards.
  - prove: Prove it.
    id: proof
    theorem: First wins iff N mod 5 != 1
    allow: [remainders]
    model: |
      invariant: n >= 0
      decreasing: n
      losing: n mod 5 = 1
      stuck:
        n = 0
      move:
        n' mod 5 != 1
      reply with k = (n - 1) mod 5:
        1 <= k <= 4
        n' mod 5 = 1
      qed
    hints:
      - Say which positions lose. Then check that no move leads from one of them to another, and that every other position has a move to one.
