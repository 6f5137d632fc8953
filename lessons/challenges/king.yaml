lesson: challenge-king
title: The king goes home
level: 3
game: king
watch: none
steps:
  - play: >-
      A king is x squares across from the corner of a board, and y squares up. Take turns to move
      it one square: `left`, `down` or `diagonal`, which is both. Whoever brings it to the corner
      wins.
    id: play
    with: {X: 5, Y: 4}
  - predict: Now the king starts {X} across and {Y} up. Who wins?
    id: guess
    with: {X: 7, Y: 7}
    of: winner
  - ask: >-
      The king starts X across and Y up. When does First win? Type `again` if you want to play
      some more first.
    id: state
    given: X >= 0 and Y >= 0
    means: X is odd or Y is odd
    hints:
      - Work out who wins from the very smallest starts, and go upwards.
  - prove: Prove it.
    id: proof
    theorem: First wins iff X is odd or Y is odd
    allow: [remainders]
    model: |
      invariant: x >= 0 and y >= 0
      decreasing: x + y
      losing: x is even and y is even
      stuck:
        x = 0 and y = 0
      move left:
        x' is odd
      move down:
        y' is odd
      move diagonal:
        x' is odd
      reply left when x is odd and y is even
      reply down when x is even and y is odd
      reply diagonal when x is odd and y is odd
      qed
    hints:
      - Say which positions lose. Then check that no move leads from one of them to another, and that every other position has a move to one.
