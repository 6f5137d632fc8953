lesson: challenge-race
title: The race
level: 2
game: race
watch: none
steps:
  - play: >-
      A total, t, starts at 0. Take turns to add from 1 to 9 to it. Whoever brings it to exactly N
      wins.
    id: play
    with: {N: 34}
  - predict: Now the race is to {N}. Who wins?
    id: guess
    with: {N: 100}
    of: winner
  - ask: For which N does First win? Type `again` if you want to play some more first.
    id: state
    given: N >= 0
    means: N mod 10 != 0
    hints:
      - Work out who wins from the very smallest starts, and go upwards.
  - prove: Prove it.
    id: proof
    theorem: First wins iff N mod 10 != 0
    allow: [remainders]
    model: |
      invariant: t <= N
      decreasing: N - t
      losing: (N - t) mod 10 = 0
      stuck:
        t = N
      move:
        (N - t') mod 10 = 10 - k
      reply with k = (N - t) mod 10:
        1 <= k <= 9
        (N - t') mod 10 = 0
      qed
    hints:
      - Say which positions lose. Then check that no move leads from one of them to another, and that every other position has a move to one.
