lesson: challenge-stairs
title: Down the stairs
level: 2
game: stairs
watch: none
steps:
  - play: >-
      There are a coins on the top stair, and b on the bottom one. Take turns to move one coin
      down: `top` moves one to the bottom stair, and `bottom` moves one off the stairs. Whoever
      cannot move loses.
    id: play
    with: {A: 2, B: 3}
  - predict: Now the top stair has {A} coins, and the bottom has {B}. Who wins?
    id: guess
    with: {A: 7, B: 6}
    of: winner
  - ask: >-
      The stairs start with A and B coins. When does First win? Type `again` if you want to play
      some more first.
    id: state
    given: A >= 0 and B >= 0
    means: B is odd
    hints:
      - Work out who wins from the very smallest starts, and go upwards.
  - prove: Prove it.
    id: proof
    theorem: First wins iff B is odd
    allow: [remainders]
    model: |
      invariant: a >= 0 and b >= 0
      decreasing: 2a + b
      losing: b is even
      stuck:
        b = 0
      move top:
        b' is odd
      move bottom:
        b' is odd
      reply bottom:
        b' is even
      qed
    hints:
      - Say which positions lose. Then check that no move leads from one of them to another, and that every other position has a move to one.
