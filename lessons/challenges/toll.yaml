lesson: challenge-toll
title: The toll bridge
level: 2
game: toll
watch: none
steps:
  - play: >-
      There are a sheep on the left bank, and b on the right. `left` sends two from the left bank,
      and `right` sends two from the right. The troll eats one of each pair, so only one arrives.
      Make the two flocks equal.
    id: play
    with: {A: 10, B: 4}
  - predict: Now the flocks are {A} and {B}. Can it be done?
    id: guess
    with: {A: 20, B: 12}
    of: winner
  - ask: >-
      The flocks start as A and B. When is it impossible? Type `again` if you want to play some
      more first.
    id: state
    given: A >= 0 and B >= 0
    means: (A - B) mod 3 != 0
    hints:
      - Try the smallest cases, and list those that can be done.
  - prove: Prove that it is impossible in all those cases.
    id: proof
    theorem: from any board where (a - b) mod 3 != 0; never a = b
    allow: [remainders]
    model: |
      invariant: (a - b) mod 3 != 0
      move left:
        a' - b' = a - b - 3
      move right:
        a' - b' = a - b + 3
      qed
    hints:
      - Look for something that is true at the start, that every move keeps, and that is false at the goal.
