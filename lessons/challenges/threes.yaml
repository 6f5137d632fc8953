lesson: challenge-threes
title: Three into one
level: 2
game: threes
watch: none
steps:
  - play: >-
      The numbers 1 to N are on a board. A move crosses out three of them, and writes their sum.
      Type the three. Finish with just one number.
    id: play
    with: {N: 5}
  - predict: Now the list is 1 to {N}. Can it be done?
    id: guess
    with: {N: 8}
    of: winner
  - ask: For which N is it impossible? Type `again` if you want to play some more first.
    id: state
    given: N >= 1
    means: N is even
    hints:
      - Try the smallest cases, and list those that can be done.
  - prove: Prove that it is impossible in all those cases.
    id: proof
    theorem: from any board where count is even; never count = 1
    allow: [remainders]
    model: |
      invariant: count is even
      move:
        count' = count - 2
      qed
    hints:
      - Look for something that is true at the start, that every move keeps, and that is false at the goal.
