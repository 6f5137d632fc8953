lesson: pegs
title: Jumping pegs
game: pegs
minutes: 25
learnt:
  - With three colours on the diagonals, a jump changes the number of pegs on every colour by 1.
  - So if the three numbers start all odd or all even, one peg is never left alone.
steps:
  - play: Jump a peg over its neighbour into a gap. Name where it starts and lands, as in `c1 a1`. Leave just one peg.
    id: small
    with: {R: 3, C: 3, board: 1 1 0 / 0 0 1 / 0 0 0}
    until: win
    hints:
      - Only one jump can be made at first.
      - Look along the top row.
  - play: Now try a 4 by 4 board, with the gap in a corner. How few pegs can you leave?
    id: corner
    with: {R: 4, C: 4}
  - colour: >-
      One peg is out of reach there, and colours can show why. A jump uses three squares in a line.
      Find a colouring in which every jump looks the same.
    id: three-colours
    with: {R: 4, C: 4}
    model: (r + c) mod 3
    hints:
      - Three squares suggest three colours.
      - Any three squares in a line, across or down, should have one of each.
      - Try diagonal stripes, with r + c and `mod`.
  - demo: Watch whether the three numbers are odd or even.
    id: watch
    with: {R: 4, C: 4}
    colouring: (r + c) mod 3
    moves: [c1 a1, b3 b1]
  - choose: What does one jump do to the three numbers?
    id: one-jump
    options:
      - Two go down by 1, and one goes up by 1.
      - All three go down by 1.
      - One goes down by 1, and the others stay.
    answer: Two go down by 1, and one goes up by 1.
    hints:
      - Two squares lose a peg. What about the third?
      - The three squares have three different colours.
    mistakes:
      - answer: One goes down by 1, and the others stay.
        say: The jumping peg lands on another colour, so it changes two numbers by itself.
    explain: >-
      So all three change between odd and even together. They start as 5, 5 and 5, and are always all
      odd or all even. One peg would make them 1, 0 and 0.
  - prove: >-
      Prove it. Any two of the three numbers are both odd or both even, so together they are even.
      Each line counts the pegs on two colours, by leaving the third out.
    id: never-one
    with: {R: 4, C: 4}
    theorem: given R = 4 and C = 4 and A = 1 and B = 1; never goal
    provided: |
      invariant: all(v: v = 0 or v = 1)
      invariant: count(v: v = 1 and (r + c) mod 3 != 0) is even
      invariant: count(v: v = 1 and ___) is even
      qed
    model: |
      invariant: all(v: v = 0 or v = 1)
      invariant: count(v: v = 1 and (r + c) mod 3 != 0) is even
      invariant: count(v: v = 1 and (r + c) mod 3 != 1) is even
      qed
    hints:
      - "invariant: The line above leaves out colour 0. Leave out another colour."
      - "invariant: The colour of a square is (r + c) mod 3, and `!=` means is not."
  - predict: Move the gap one square along the edge. The numbers now start as 4, 5 and 6. Can one peg be left?
    id: edge
    with: {R: 4, C: 4, A: 1, B: 2}
    of: winner
    hints:
      - Are the three numbers all odd, or all even?
      - The colours do not forbid it. That is no promise, so this is a real guess.
    explain: A search finds a way. For the full game, try `oddly play solitaire`.
