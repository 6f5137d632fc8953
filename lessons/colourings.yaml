lesson: colourings
title: Your own colouring
game: straight-fours
minutes: 25
learnt:
  - When a chessboard's colours see nothing wrong, try stripes, diagonals or more colours.
  - A colouring can work by what it does to odd and even, and not only by what it keeps equal.
steps:
  - play: These tiles cover four squares in a line. Name the two ends of one, as in `a1 d1`. Cover the 4 by 4 board.
    id: four
    with: {N: 4}
    until: win
    hints:
      - Lay them all the same way.
      - Try `a1 d1`, and then the row below it.
  - play: A 6 by 6 board has 36 squares, which is just right for 9 tiles. Try it.
    id: six
    with: {N: 6}
  - demo: Chessboard colours settled the dominoes. Watch what they do here.
    id: chess-fails
    with: {N: 6}
    colouring: (r + c) mod 2
    moves: [a1 d1, f2 f5]
    explain: Each tile covers 2 of each colour, and there are 18 of each. These colours see nothing wrong.
  - colour: >-
      Find a colouring that does show why the 6 by 6 board cannot be covered. You may use up to eight
      colours. Each value of a formula gets its own, so `c mod 3` makes stripes in three colours.
    id: find-colours
    with: {N: 6}
    model: (r + c) mod 4
    hints:
      - A tile has four squares. What if it always covered one square of each of four colours?
      - Stripes do that for a tile that lies across them, but not for one that lies along them.
      - Make the stripes diagonal. A step across or down adds 1 to r + c.
    explain: >-
      There are many answers. With diagonal stripes in four colours, every tile covers one square of
      each, but the board does not have the same number of each.
  - predict: Can these tiles cover a 10 by 10 board?
    id: ten
    with: {N: 10}
    of: winner
    hints:
      - Colour it by (r + c) mod 4. Twenty-five tiles would need 25 squares of each colour.
      - The top 8 rows have equal numbers of each colour. What about the last two?
  - prove: >-
      Prove it, with the diagonal stripes. There are 25 squares where (r + c) mod 4 is 0, and 24 where
      it is 1. Those two colours are enough.
    id: ten-proof
    with: {N: 10}
    theorem: given N = 10; never goal
    provided: |
      invariant: count(v: v = 0 and (r + c) mod 4 = 0) - count(v: v = 0 and (r + c) mod 4 = 1) = ___
      move:
        ___
      qed
    model: |
      invariant: count(v: v = 0 and (r + c) mod 4 = 0) - count(v: v = 0 and (r + c) mod 4 = 1) = 1
      move:
        count(v: v = 0 and (r + c) mod 4 = 0) drops by 1
        count(v: v = 0 and (r + c) mod 4 = 1) drops by 1
      qed
    hints:
      - "invariant: Take one of the two numbers from the other."
      - "move: Say by how much each count drops, as in `count(v: v = 0 and (r + c) mod 4 = 0) drops by 1`."
  - colour: Here is a new tile, in the shape of a T. Find a colouring which shows that nine of them cannot cover a 6 by 6 board.
    id: t-colours
    game: t-shapes
    with: {N: 6}
    model: (r + c) mod 2
    hints:
      - Try the simplest colouring first.
      - On a chessboard, what does the middle of a T differ from?
    explain: >-
      On a chessboard, a T covers 1 dark square or 3, which is odd either way. Nine odd numbers add
      up to an odd number, but there are 18 dark squares.
  - choose: A colouring sees nothing wrong with a board. What does that prove?
    id: what-it-proves
    game: none
    options:
      - The board can be covered.
      - Nothing, since another colouring may still rule it out.
    answer: Nothing, since another colouring may still rule it out.
    hints:
      - Think of the straight tiles on the 6 by 6 board.
      - Chessboard colours saw nothing wrong there. Could it be covered?
    mistakes:
      - answer: The board can be covered.
        say: Chessboard colours saw nothing wrong with straight tiles on 6 by 6, and yet they do not fit.
