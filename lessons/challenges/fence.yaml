lesson: challenge-fence
title: The growing field
level: 4
game: fence
watch: none
steps:
  - play: >-
      A field is w wide and h high, and starts as 1 by 1. `wider` adds 1 to w and costs h coins.
      `higher` adds 1 to h and costs w coins. c counts the cost. Grow it to N by N.
    id: play
    with: {N: 3}
  - predict: Now it must grow to {N} by {N}. What does that cost?
    id: guess
    with: {N: 7}
    of: finally c
  - ask: >-
      What does it cost to grow it to N by N? Type `again` if you want to play some more first.
    id: state
    given: N >= 1
    equals: N^2 - 1
    hints:
      - Play from the smallest starts, and list how they end.
  - prove: Prove it.
    id: proof
    theorem: finally c = N^2 - 1
    model: |
      invariant: w <= N and h <= N
      invariant: c = wh - 1
      move wider:
        w'h' = wh + h
      move higher:
        w'h' = wh + w
      decreasing: 2N - w - h
      end:
        w = N and h = N
        so c = N^2 - 1
      qed
    hints:
      - Look for something that no move changes, and compare the start with the end.
