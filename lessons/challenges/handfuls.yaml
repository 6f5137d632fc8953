lesson: challenge-handfuls
title: Two or three
level: 3
game: handfuls
watch: none
steps:
  - play: Take turns to take 2 or 3 nuts from a bowl. Whoever cannot move loses.
    id: play
    with: {N: 13}
  - predict: Now the game starts with {N}. Who wins?
    id: guess
    with: {N: 21}
    of: winner
  - ask: >-
      The game starts with N. For which N does First win? Type `again` if you want to play some
      more first.
    id: state
    given: N >= 0
    means: N mod 5 >= 2
    hints:
      - Work out who wins from the very smallest starts, and go upwards.
  - prove: Prove it.
    id: proof
    theorem: First wins iff N mod 5 >= 2
    allow: [remainders]
    model: |
      invariant: n >= 0
      decreasing: n
      losing: n mod 5 <= 1
      stuck:
        n <= 1
      move:
        n' mod 5 >= 2
      reply with k = 2 when n mod 5 = 2 or n mod 5 = 3
      reply with k = 3 when n mod 5 = 4
      qed
    hints:
      - Say which positions lose. Then check that no move leads from one of them to another, and that every other position has a move to one.
