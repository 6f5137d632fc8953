lesson: challenge-two-bowls
title: Two bowls
level: 4
game: two-bowls
watch: none
steps:
  - play: >-
      The left bowl has a cherries, and the right has b. Take turns to eat 1 or 2 from one bowl,
      as in `left 2`. Whoever eats the last cherry wins.
    id: play
    with: {A: 5, B: 3}
  - predict: Now the bowls start with {A} and {B}. Who wins?
    id: guess
    with: {A: 10, B: 4}
    of: winner
  - ask: >-
      The bowls start with A and B. When does First win? Type `again` if you want to play some
      more first.
    id: state
    given: A >= 0 and B >= 0
    means: A mod 3 != B mod 3
    hints:
      - Work out who wins from the very smallest starts, and go upwards.
  - prove: Prove it.
    id: proof
    theorem: First wins iff A mod 3 != B mod 3
    allow: [remainders]
    model: |
      invariant: a >= 0 and b >= 0
      decreasing: a + b
      losing: a mod 3 = b mod 3
      stuck:
        a = 0 and b = 0
      move left:
        a' mod 3 != a mod 3
      move right:
        b' mod 3 != b mod 3
      reply left with k = a mod 3 - b mod 3 when a mod 3 > b mod 3
      reply right with k = b mod 3 - a mod 3 when a mod 3 < b mod 3
      qed
    hints:
      - Say which positions lose. Then check that no move leads from one of them to another, and that every other position has a move to one.
