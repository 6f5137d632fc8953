lesson: challenge-matches
title: A box of matches
level: 1
game: matches
watch: none
steps:
  - play: Take turns to take from 1 to 6 matches. Whoever takes the last match wins.
    id: play
    with: {N: 17}
  - predict: Now the game starts with {N}. Who wins?
    id: guess
    with: {N: 35}
    of: winner
  - ask: >-
      The game starts with N. For which N does First win? Type `again` if you want to play some
      more first.
    id: state
    given: N >= 0
    means: N mod 7 != 0
    hints:
      - Work out who wins from the very smallest starts, and go upwards.
  - prove: Prove it.
    id: proof
    theorem: First wins iff N mod 7 != 0
    allow: [remainders]
    model: |
      invariant: n >= 0
      decreasing: n
      losing: n mod 7 = 0
      stuck:
        n = 0
      move:
        n' mod 7 = 7 - k
        so n' mod 7 != 0
      reply with k = n mod 7:
        1 <= k <= 6
        n' mod 7 = 0
      qed
    hints:
      - Say which positions lose. Then check that no move leads from one of them to another, and that every other position has a move to one.
