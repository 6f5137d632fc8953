lesson: challenge-tokens
title: The token machine
level: 2
game: tokens
watch: none
steps:
  - play: >-
      You have r red tokens and g green ones. `red` feeds a machine one red token, and it pays out
      three green. `green` feeds it one green, and it pays out three red. It holds only so many.
      Get as many red as green.
    id: play
    with: {R: 8}
  - predict: Now you start with {R} red tokens. Can it be done?
    id: guess
    with: {R: 10}
    of: winner
  - ask: >-
      You start with R red tokens and no green ones. For which R is it impossible? Type `again` if
      you want to play some more first.
    id: state
    given: R >= 1
    means: R mod 4 != 0
    hints:
      - Try the smallest cases, and list those that can be done.
  - prove: Prove that it is impossible in all those cases.
    id: proof
    theorem: from any board where r mod 4 != 0 and g = 0; never r = g
    allow: [remainders]
    model: |
      invariant: (r - g) mod 4 != 0
      move red:
        r' - g' = r - g - 4
      move green:
        r' - g' = r - g + 4
      qed
    hints:
      - Look for something that is true at the start, that every move keeps, and that is false at the goal.
