lesson: challenge-glue
title: Glue
level: 1
game: glue
watch: none
steps:
  - play: >-
      There are N sticks, each of length 1. A move glues two sticks together, and the glue adds 1
      to their length. Type the two lengths. Go on until one stick is left.
    id: play
    with: {N: 4}
  - predict: Now there are {N} sticks. How long is the last one?
    id: guess
    with: {N: 9}
    of: finally last
  - ask: >-
      There are N sticks. How long is the last one? Type `again` if you want to play some more
      first.
    id: state
    given: N >= 1
    equals: 2N - 1
    hints:
      - Play from the smallest starts, and list how they end.
  - prove: Prove it.
    id: proof
    theorem: finally last = 2N - 1
    model: |
      invariant: sum + count = 2N
      start:
        sum = N
        count = N
      move:
        sum' = sum + 1
        count' = count - 1
      end:
        count = 1
        so last = sum
      qed
    hints:
      - Look for something that no move changes, and compare the start with the end.
