lesson: chessboard
title: The cut chessboard
game: cut-corners
minutes: 20
learnt:
  - A colouring is useful when every move does the same thing to the colours.
  - Counting colours can show that a puzzle is impossible, without trying every way.
steps:
  - play: >-
      Here is a 4 by 4 board with two opposite corners cut off. Lay a domino by naming its two
      squares, as in `b1 c1`. Try to cover the whole board.
    id: try-it
    with: {N: 4}
  - predict: A real chessboard is 8 by 8. With two opposite corners cut off, 62 squares are left. Can 31 dominoes cover them?
    id: guess
    with: {N: 8}
    of: winner
    reveal: later
    hints:
      - How did the small board go?
      - Look at the two squares that were left over. Were they ever side by side?
  - colour: >-
      Trying every way would take far too long. So colour some squares dark, in such a way that you
      can say what any domino covers, wherever it lies. Start on the small board.
    id: colour-it
    with: {N: 4}
    model: (r + c) mod 2
    hints:
      - It would help if every domino covered one dark square and one light one.
      - Then squares that share a side must have different colours. Make b1 dark, and go on from there.
      - Think of a chessboard. The dark squares are those where r + c is odd.
    explain: >-
      Both of the cut corners had the same colour. So there are more squares of one colour than of
      the other, and dominoes use them up in pairs.
  - demo: Here is the big board, coloured like a chessboard. Watch the two counts.
    id: watch-counts
    with: {N: 8}
    colouring: (r + c) mod 2
    moves: [b1 c1, a2 a3]
  - ask: There are 32 dark squares and 30 light ones. After 30 dominoes, how many dark squares are still empty?
    id: left-over
    equals: 2
    hints:
      - Each domino covers one dark square.
      - Take 30 from 32.
    mistakes:
      - answer: 0
        say: That is the number of light squares that are left.
      - answer: 1
        say: Two squares are left, and no light square is among them.
    explain: The last two squares are both dark, so they share no side. The last domino never fits.
  - prove: >-
      Now prove it. `dark` counts the squares that are empty and dark, and `light` the others that are
      empty. Say what their difference always is, and then what a domino does to each.
    id: no-cover
    with: {N: 8}
    theorem: given N = 8; never goal
    provided: |
      let dark = count(v: v = 0 and r + c is odd)
      let light = count(v: v = 0 and r + c is even)
      invariant: dark - light = ___
      move:
        ___
      qed
    model: |
      let dark = count(v: v = 0 and r + c is odd)
      let light = count(v: v = 0 and r + c is even)
      invariant: dark - light = 2
      move:
        dark' = dark - 1 and light' = light - 1
        so dark' - light' = 2
      qed
    hints:
      - "invariant: There are 32 dark squares at the start, and 30 light ones."
      - "move: Say in words what a domino covers, or write what `dark'` and `light'` are."
      - "move: Then say what that shows about `dark - light`."
  - choose: Now cut off two corners of the same side instead. One is dark and one is light. What do the colours tell you?
    id: same-side
    game: none
    options:
      - The board can be covered.
      - The board cannot be covered.
      - Nothing either way.
    answer: Nothing either way.
    hints:
      - There are now 31 squares of each colour.
      - Unequal counts rule a covering out. Do equal counts promise one?
    mistakes:
      - answer: The board can be covered.
        say: It can, but to know that, you must find a way. The colours only fail to forbid it.
      - answer: The board cannot be covered.
        say: The counts are equal now, so the colours see nothing wrong.
  - predict: One more board is {N} by {N}, with two opposite corners cut off. Can dominoes cover it?
    id: odd-board
    with: {N: 5}
    of: winner
    hints:
      - How many squares are left?
      - Each domino covers two.
    explain: There are 23 squares, which is odd. This time no colouring is needed.
