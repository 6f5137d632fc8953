lesson: challenge-calculator
title: The broken calculator
level: 3
game: calculator
watch: none
steps:
  - play: >-
      A calculator shows n, which starts at 1. Only two keys work. `triple` multiplies by 3, and
      `add` adds 8. Make it show T.
    id: play
    with: {T: 35}
  - predict: Now you want {T}. Can it be done?
    id: guess
    with: {T: 45}
    of: winner
  - ask: For which T is it impossible? Type `again` if you want to play some more first.
    id: state
    given: T >= 1
    means: T mod 8 != 1 and T mod 8 != 3
    hints:
      - Try the smallest cases, and list those that can be done.
  - prove: Prove that it is impossible in all those cases.
    id: proof
    theorem: from any board where n = 1 and T mod 8 != 1 and T mod 8 != 3; never n = T
    allow: [remainders]
    model: |
      invariant: n mod 8 = 1 or n mod 8 = 3
      move triple:
        case n mod 8 = 1:
          n' mod 8 = 3
        case n mod 8 = 3:
          n' mod 8 = 1
      move add:
        n' mod 8 = n mod 8
      qed
    hints:
      - Look for something that is true at the start, that every move keeps, and that is false at the goal.
