lesson: challenge-paper
title: Tearing paper
level: 1
game: paper
watch: none
steps:
  - play: >-
      You have p pieces of paper, and start with one. `four` tears a piece into four, and `seven`
      tears a piece into seven. Get exactly T pieces.
    id: play
    with: {T: 16}
  - predict: Now you want {T} pieces. Can it be done?
    id: guess
    with: {T: 30}
    of: winner
  - ask: For which T is it impossible? Type `again` if you want to play some more first.
    id: state
    given: T >= 1
    means: T mod 3 != 1
    hints:
      - Try the smallest cases, and list those that can be done.
  - prove: Prove that it is impossible in all those cases.
    id: proof
    theorem: from any board where p = 1 and T mod 3 != 1; never p = T
    allow: [remainders]
    model: |
      invariant: p mod 3 = 1
      move four:
        p' = p + 3
      move seven:
        p' = p + 6
      qed
    hints:
      - Look for something that is true at the start, that every move keeps, and that is false at the goal.
