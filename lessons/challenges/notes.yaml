lesson: challenge-notes
title: Paying with notes
level: 2
game: notes
watch: none
steps:
  - play: >-
      Take turns to pay off some of a debt with one note, worth 1, 2, 4 or 8. Nobody may pay too
      much. Whoever clears the debt wins.
    id: play
    with: {N: 14}
  - predict: Now the game starts with {N}. Who wins?
    id: guess
    with: {N: 27}
    of: winner
  - ask: >-
      The game starts with N. For which N does First win? Type `again` if you want to play some
      more first.
    id: state
    given: N >= 0
    means: N mod 3 != 0
    hints:
      - Work out who wins from the very smallest starts, and go upwards.
  - prove: Prove it.
    id: proof
    theorem: First wins iff N mod 3 != 0
    allow: [remainders]
    model: |
      invariant: n >= 0
      decreasing: n
      losing: n mod 3 = 0
      stuck:
        n = 0
      move:
        k mod 3 != 0
        so n' mod 3 != 0
      reply with k = n mod 3:
        1 <= k <= 2
        n' mod 3 = 0
      qed
    hints:
      - Say which positions lose. Then check that no move leads from one of them to another, and that every other position has a move to one.
