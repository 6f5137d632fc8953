lesson: challenge-round-table
title: Four at a table
level: 4
game: round-table
watch: none
steps:
  - play: >-
      Four friends sit round a table, with a, b, c and d coins. A move gives one coin each to two
      neighbours: `north` to a and b, `east` to b and c, `south` to c and d, and `west` to d and
      a. The bank has only so many. Make all four equal.
    id: play
    with: {A: 1, B: 3, C: 2}
  - predict: Now they start with {A}, {B}, {C} and 0. Can it be done?
    id: guess
    with: {A: 1, B: 0, C: 1}
    of: winner
  - ask: >-
      They start with A, B, C and 0 coins. When is it impossible? Type `again` if you want to play
      some more first.
    id: state
    given: A >= 0 and B >= 0 and C >= 0
    means: A + C != B
    hints:
      - Try the smallest cases, and list those that can be done.
  - prove: Prove that it is impossible in all those cases.
    id: proof
    theorem: from any board where a + c != b and d = 0; never (a = b and b = c and c = d)
    allow: [remainders]
    model: |
      invariant: a + c != b + d
      move:
        a' + c' = a + c + 1
        b' + d' = b + d + 1
      qed
    hints:
      - Look for something that is true at the start, that every move keeps, and that is false at the goal.
