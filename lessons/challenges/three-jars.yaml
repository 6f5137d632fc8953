lesson: challenge-three-jars
title: Three jars
level: 3
game: three-jars
watch: none
steps:
  - play: >-
      Three jars hold a, b and c sweets, and each starts with N. A move eats one sweet from each
      of two jars. Name the jar that you leave alone: `left`, `middle` or `right`. Empty them all.
    id: play
    with: {N: 2}
  - predict: Now each jar starts with {N}. Can it be done?
    id: guess
    with: {N: 9}
    of: winner
  - ask: For which N is it impossible? Type `again` if you want to play some more first.
    id: state
    given: N >= 1
    means: N is odd
    hints:
      - Try the smallest cases, and list those that can be done.
  - prove: Prove that it is impossible in all those cases.
    id: proof
    theorem: from any board where a = N and b = N and c = N and N is odd; never (a = 0 and b = 0 and c = 0)
    allow: [remainders]
    model: |
      invariant: a + b + c is odd
      start:
        a + b + c = 3N
      move:
        a' + b' + c' = a + b + c - 2
      qed
    hints:
      - Look for something that is true at the start, that every move keeps, and that is false at the goal.
