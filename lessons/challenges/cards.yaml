lesson: challenge-cards
title: The card machine
level: 3
game: cards
watch: none
steps:
  - play: >-
      A card shows a and b, and starts as 6 and 15. `left` adds b to a, and `right` adds a to b,
      while there is room. `less` takes b from a, and `fewer` takes a from b, if something is
      left. Make a equal to T.
    id: play
    with: {T: 9}
  - predict: Now you want a to be {T}. Can it be done?
    id: guess
    with: {T: 20}
    of: winner
  - ask: For which T is it impossible? Type `again` if you want to play some more first.
    id: state
    given: T >= 1
    means: T mod 3 != 0
    hints:
      - Try the smallest cases, and list those that can be done.
  - prove: Prove that it is impossible in all those cases.
    id: proof
    theorem: from any board where a = 6 and b = 15 and T mod 3 != 0; never a = T
    allow: [remainders]
    model: |
      invariant: a mod 3 = 0 and b mod 3 = 0
      move left:
        a' = a + b
      move right:
        b' = a + b
      move less:
        a' = a - b
      move fewer:
        b' = b - a
      qed
    hints:
      - Look for something that is true at the start, that every move keeps, and that is false at the goal.
