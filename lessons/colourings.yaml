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
    questions:
      - asked: [why only name two squares, what does a1 d1 mean, what are the two ends]
        reply: >-
          `a1 d1` lays a tile on a1, b1, c1 and d1. The two ends are enough to say where it lies.
      - asked: [can tiles go down, can i turn a tile, can it go diagonally]
        reply: A tile may lie across or down, but never diagonally.
      - asked: [can i bend the tile, can tiles overlap, can a tile stick out]
        reply: A tile is four squares in a straight line, all on the board and all empty.
      - asked: [how do i work it out, how do i cover it]
        reply: Each tile fills a whole row, or a whole column. Lay one, and see what shape is left.
  - play: A 6 by 6 board has 36 squares, which is just right for 9 tiles. Try it.
    id: six
    with: {N: 6}
    questions:
      - asked: [why does it not fit when 36 divides by 4, why are there squares left over]
        reply: >-
          The right number of squares is needed, but may not be enough. The shape matters too, and
          colours can show how.
      - asked: [why 9 tiles, what does just right mean]
        reply: >-
          Each tile covers 4 squares, and 9 times 4 is 36. So the number of squares is no obstacle.
      - asked: [im stuck with 4 left, why does the last tile not fit, how do i work it out]
        reply: >-
          Look at the shape that is left. You can `undo` and try another way, or type `done` to go
          on.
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
      - asked: [what does see nothing wrong mean]
        reply: >-
          The counts of the colours are just what the tiles would need. So these colours do not rule
          a covering out.
      - asked: [why does a tile cover 2 of each]
        reply: >-
          Along any line the colours take turns. So four squares in a line are two dark and two
          light.
      - asked: [what does settled mean]
        reply: A question is settled when we know its answer for sure, and know why.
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
      - asked: [what makes a colouring work, what am i looking for, how do i work it out]
        reply: >-
          Every tile should do the same to the colours, and the board's own counts should not fit
          that.
      - asked: [why diagonal stripes, why do straight stripes not work]
        reply: A tile may lie across or down. You want it to cover the same colours either way.
      - asked:
          - what does c mod 3 do
          - why does c mod 3 make stripes
          - how does a formula make colours
          - what does each value gets its own mean
        reply: >-
          c is the column's number. For columns 1 to 6, `c mod 3` is 1, 2, 0, 1, 2, 0. Squares with
          the same value get the same colour.
      - asked: [why did my colouring not work, what is wrong with my colours]
        reply: >-
          Check two things. Does a tile cover the same colours wherever it lies? And does the board
          have the wrong numbers for that?
      - asked: [why do i need more colours, why are two colours not enough]
        reply: >-
          Chessboard colours found no clash, so you need a new pattern. More colours are one way to
          get one.
  - predict: Can these tiles cover a 10 by 10 board?
    id: ten
    with: {N: 10}
    of: winner
    hints:
      - Colour it by (r + c) mod 4. Twenty-five tiles would need 25 squares of each colour.
      - The top 8 rows have equal numbers of each colour. What about the last two?
    questions:
      - asked: [how am i meant to know, how do i work it out, do i just guess]
        reply: >-
          You may guess. Or think of the colouring that settled 6 by 6, and whether its colours come
          out equal here.
      - asked: [why not if 100 divides by 4, is it enough that 4 goes into 100]
        reply: >-
          The number of squares is right for 25 tiles. But it was right on 6 by 6 too, so that alone
          settles nothing.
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
      - asked:
          - why 25 and 24
          - why are the colours not equal
          - why do they start at 25 and 24
          - where do 25 and 24 come from
          - why is light one more than dark
        reply: >-
          The stripes share out evenly in blocks four long. On 10 by 10 those leave a 2 by 2 corner,
          which has one colour twice and misses another.
      - asked: [how does that prove it is impossible, why does that mean it is never covered]
        reply: >-
          On a covered board, both counts would be 0. If one is always bigger than the other, that
          cannot happen.
      - asked: [what do i put for light', what does a tile do to light]
        reply: >-
          `light'` is the number of empty light squares after one more tile. Write it using `light`,
          the number before.
      - asked: [how do i work it out, what number goes in the gap]
        reply: >-
          For the invariant, compare the two counts at the start. For the move, ask how many squares
          of each colour one tile covers.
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
        questions:
          - asked: [what is colour 0, how can a colour be a number, how do i work it out]
            reply: >-
              The four colours are named 0, 1, 2 and 3. A square's colour is the remainder when its
              r + c is divided by 4.
          - asked: [why 6 7 8 and 9]
            reply: >-
              That is just one example. Each step along a tile adds 1 to r + c, so you always get
              four numbers in a row.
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
      - asked: [can the t be rotated, can the t go upside down, which way can the t face]
        reply: A T may be turned to face any of the four ways.
      - asked: [why nine, why 9 tiles]
        reply: A T covers 4 squares and the board has 36, so it would take 9 of them.
      - asked: [what does a t look like, how big is the t, what shape is a t, what shape is the tile]
        reply: >-
          It is three squares in a line, with a fourth beside the middle one. One example is a1, b1,
          c1 and b2.
      - asked:
          - does every t have to cover the same colours
          - can i use the same colouring
          - how do i work it out
        reply: >-
          Try one and see. The tiles need not all cover the same numbers. It can be enough that
          those are always odd, or always even.
      - asked: [do i need 4 colours again, how many colours do i need for the t]
        reply: >-
          A new tile may need a different colouring. Start with few colours, and see what one T
          covers.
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
    questions:
      - asked: [what does rule it out mean]
        reply: To rule something out is to show that it cannot happen.
      - asked: [how do i work it out, is it about any board]
        reply: >-
          It is about any board. Think back to a colouring in this lesson that saw nothing wrong,
          and to how that puzzle turned out.
