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
    questions:
      - asked: [why does it not fit when 36 divides by 4, why are there squares left over]
        reply: >-
          The right number of squares is needed, but may not be enough. The shape matters too, and
          colours can show how.
  - demo: Chessboard colours settled the dominoes. Watch what they do here.
    id: chess-fails
    with: {N: 6}
    colouring: (r + c) mod 2
    moves: [a1 d1, f2 f5]
    explain: Each tile covers 2 of each colour, and there are 18 of each. These colours see nothing wrong.
    questions:
      - asked: [why do chessboard colours not work, why does it see nothing wrong]
        reply: >-
          Nine tiles would cover 18 squares of each colour, and that is just what the board has. So
          there is no clash.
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
    questions:
      - asked: [how do i type diagonals, how do i make stripes]
        reply: >-
          `c mod 2` makes stripes that run down, and `r mod 2` stripes that run across. Use both r
          and c to make them slant.
      - asked: [can i use 3 colours, can i use more colours]
        reply: Yes, up to eight. Try a colouring, and you will see whether it settles the question.
      - asked: [how many colours should i use, why four colours]
        reply: It helps if every tile covers the same colours. Think how many squares one tile has.
      - asked: [what makes a colouring work, what am i looking for]
        reply: >-
          Every tile should do the same to the colours, and the board's own counts should not fit
          that.
      - asked: [why diagonal stripes, why do straight stripes not work]
        reply: A tile may lie across or down. You want it to cover the same colours either way.
  - predict: Can these tiles cover a 10 by 10 board?
    id: ten
    with: {N: 10}
    of: winner
    hints:
      - Colour it by (r + c) mod 4. Twenty-five tiles would need 25 squares of each colour.
      - The top 8 rows have equal numbers of each colour. What about the last two?
  - prove: >-
      Prove it, with the diagonal stripes. Two of the four colours are enough. `light` counts the empty
      squares where (r + c) mod 4 is 0, and `dark` those where it is 1. They start at 25 and 24.
    id: ten-proof
    with: {N: 10}
    theorem: given N = 10; never goal
    provided: |
      let light = count(v: v = 0 and (r + c) mod 4 = 0)
      let dark = count(v: v = 0 and (r + c) mod 4 = 1)
      invariant: light = dark + ___
      move:
        light' = ___
        dark' = ___
      qed
    model: |
      let light = count(v: v = 0 and (r + c) mod 4 = 0)
      let dark = count(v: v = 0 and (r + c) mod 4 = 1)
      invariant: light = dark + 1
      move:
        light' = light - 1
        dark' = dark - 1
      qed
    hints:
      - "invariant: How many more light squares than dark ones are there at the start?"
      - "move: How many squares of each colour does a tile cover? Write the new count using the old one."
    mistakes:
      - answer: light - 4
        say: A tile covers four squares, but only one of them is light.
    questions:
      - asked: [why only two colours, what about the other colours]
        reply: A covering would need the same number of all four. So one pair that differs is enough.
      - asked: [why 25 and 24, why are the colours not equal]
        reply: >-
          The stripes share out evenly in blocks four long. On 10 by 10 those leave a 2 by 2 corner,
          which has one colour twice and misses another.
    lead-up:
      - ask: >-
          Give each square the colour (r + c) mod 4. A tile lies on squares where r + c is 6, 7, 8
          and 9. How many of those have the colour 0?
        id: meet-stripes
        game: none
        equals: 1
        hints:
          - Work out 6, 7, 8 and 9 mod 4.
        explain: Any four numbers in a row have each remainder once. So a tile covers one square of each colour.
    twin:
      prove: Prove it for the 6 by 6 board. Compare blue, which is colour 3 and has 10 squares, with dark, which has 8.
      id: ten-proof-twin
      with: {N: 6}
      theorem: given N = 6; never goal
      provided: |
        let blue = count(v: v = 0 and (r + c) mod 4 = 3)
        let dark = count(v: v = 0 and (r + c) mod 4 = 1)
        invariant: blue - dark = ___
        move:
          ___
        qed
      model: |
        let blue = count(v: v = 0 and (r + c) mod 4 = 3)
        let dark = count(v: v = 0 and (r + c) mod 4 = 1)
        invariant: blue - dark = 2
        move:
          blue' = blue - 1 and dark' = dark - 1
          so blue' - dark' = 2
        qed
  - colour: Here is a new tile, in the shape of a T. Find a colouring which shows that nine of them cannot cover a 6 by 6 board.
    id: t-colours
    game: t-shapes
    with: {N: 6}
    model: (r + c) mod 2
    hints:
      - Try the simplest colouring first.
      - On a chessboard, the middle of a T has one colour. Which colour do its other three squares have?
    explain: >-
      On a chessboard, a T covers 1 dark square or 3, which is odd either way. Nine odd numbers add
      up to an odd number, but there are 18 dark squares.
    questions:
      - asked: [why is the t different, what does a t cover]
        reply: A T has a middle square that touches all three of the others. Colour one, and count.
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
    paraphrases:
      a: it works|they fit
      b: >
        (does not|cannot) (tell|say|prove|show|help|know) [you|us] [anything|much] |
        (might|may|could) or (might|may|could) not |
        not enough |
        no help |
        (other|different) colo[u]r(s|ing[s]) |
        (might|may|could) still be impossible
