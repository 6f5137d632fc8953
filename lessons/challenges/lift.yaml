lesson: challenge-lift
title: The broken lift
level: 1
game: lift
watch: none
steps:
  - play: >-
      A lift is at floor f, and starts at 0. `up` goes up 6 floors, and `down` goes down 4, but
      not below 0. Get to floor T.
    id: play
    with: {T: 14}
  - predict: Now you want floor {T}. Can it be done?
    id: guess
    with: {T: 25}
    of: winner
  - ask: For which floors T is it impossible? Type `again` if you want to play some more first.
    id: state
    given: T >= 0
    means: T is odd
    hints:
      - Try the smallest cases, and list those that can be done.
  - prove: Prove that it is impossible in all those cases.
    id: proof
    theorem: from any board where f = 0 and T is odd; never f = T
    allow: [remainders]
    model: |
      invariant: f is even
      move up:
        f' = f + 6
      move down:
        f' = f - 4
      qed
    hints:
      - Look for something that is true at the start, that every move keeps, and that is false at the goal.
