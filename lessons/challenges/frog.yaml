lesson: challenge-frog
title: The frog
level: 1
game: frog
watch: none
steps:
  - play: >-
      A frog sits on stone s, and starts at 0. `hop` goes 15 stones on, and `retreat` goes 10
      back, but not past 0. The fly is on stone T. Land on it.
    id: play
    with: {T: 20}
  - predict: Now the fly is on stone {T}. Can it be done?
    id: guess
    with: {T: 42}
    of: winner
  - ask: For which T is it impossible? Type `again` if you want to play some more first.
    id: state
    given: T >= 0
    means: T mod 5 != 0
    hints:
      - Try the smallest cases, and list those that can be done.
  - prove: Prove that it is impossible in all those cases.
    id: proof
    theorem: from any board where s = 0 and T mod 5 != 0; never s = T
    allow: [remainders]
    model: |
      invariant: s mod 5 = 0
      move hop:
        s' = s + 15
      move retreat:
        s' = s - 10
      qed
    hints:
      - Look for something that is true at the start, that every move keeps, and that is false at the goal.
