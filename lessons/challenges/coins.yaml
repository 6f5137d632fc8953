lesson: challenge-coins
title: Awkward coins
level: 3
game: coins
watch: none
steps:
  - play: Take turns to take 1, 2 or 6 coins from a pile. Whoever takes the last coin wins.
    id: play
    with: {N: 16}
  - predict: Now the game starts with {N}. Who wins?
    id: guess
    with: {N: 24}
    of: winner
  - ask: >-
      The game starts with N. For which N does First win? Type `again` if you want to play some
      more first.
    id: state
    given: N >= 0
    means: N mod 7 != 0 and N mod 7 != 3
    hints:
      - Work out who wins from the very smallest starts, and go upwards.
  - prove: Prove it.
    id: proof
    theorem: First wins iff N mod 7 != 0 and N mod 7 != 3
    allow: [remainders]
    model: |
      invariant: n >= 0
      decreasing: n
      losing: n mod 7 = 0 or n mod 7 = 3
      stuck:
        n = 0
      move:
        case n mod 7 = 0:
          n' mod 7 = 6 or n' mod 7 = 5 or n' mod 7 = 1
        case n mod 7 = 3:
          n' mod 7 = 2 or n' mod 7 = 1 or n' mod 7 = 4
      reply with k = 1 when n mod 7 = 1 or n mod 7 = 4
      reply with k = 2 when n mod 7 = 2 or n mod 7 = 5
      reply with k = 6 when n mod 7 = 6
      qed
    hints:
      - Say which positions lose. Then check that no move leads from one of them to another, and that every other position has a move to one.
