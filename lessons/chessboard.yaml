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
    questions:
      - asked:
          - can a domino go diagonally
          - can they overlap
          - can dominoes go vertically
          - can i put a domino on top of another
          - can i turn a domino sideways
        reply: A domino lies across or down, on two squares that share a side. Dominoes may not overlap.
      - asked: [why are there always two left over, 14 is even so why does it not fit]
        reply: >-
          An even number of squares is needed, but it may not be enough. See where the last two
          squares are, each time.
      - asked: [why are the corners cut off, why are two squares missing, why is a1 missing]
        reply: >-
          A whole board is easy to cover. The puzzle is whether losing those two corners spoils it.
      - asked: [do i have to cover all of it, can i leave a square empty, do i cover the corners]
        reply: >-
          Every square that is left must be covered. The two cut corners are gone, so no domino may
          lie there.
      - asked:
          - im stuck with 2 left
          - the last two do not touch
          - why does the last domino not fit
          - how do i work it out
        reply: >-
          Notice where those two squares are. Then `undo` and try another way, or type `done` to go
          on.
      - asked: [what are opposite corners, which corners are cut]
        reply: >-
          They are at the two ends of a diagonal. Here they are the top left and the bottom right.
      - asked: [can a domino stick out, can i cut a domino in half]
        reply: Each domino stays whole, and covers two squares of the board.
  - predict: A real chessboard is 8 by 8. With two opposite corners cut off, 62 squares are left. Can 31 dominoes cover them?
    id: guess
    with: {N: 8}
    of: winner
    reveal: later
    hints:
      - How did the small board go?
      - Look at the two squares that were left over. Were they ever side by side?
    questions:
      - asked: [why 31, where does 31 come from, why 62]
        reply: >-
          The whole board has 64 squares, and two are cut off. Each domino covers two, and 62 is 2
          times 31.
      - asked: [do i just guess, how am i meant to know, how do i work it out]
        reply: >-
          A wrong guess costs nothing. Think about how the small board goes.
      - asked: [does the size of the board matter, is a bigger board easier]
        reply: >-
          There is more room to try things. Ask yourself whether what went wrong on the small board
          was about room.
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
    questions:
      - asked: [why colour the squares, how do the colours help]
        reply: >-
          Colours let you say one thing about every domino, wherever it lies. Then you can count,
          and need not try every way.
      - asked: why are both corners the same colour
        reply: Opposite corners lie on one diagonal. Each step along it adds 2 to r + c.
      - asked: [why does r + c make a chessboard, why is r + c odd on dark squares]
        reply: >-
          A step across or down changes r + c by 1, so it goes odd, even, odd, even, just as the
          colours do.
      - asked: [how do i colour a square, how do i make a square dark, how do i type the colours]
        reply: >-
          Name some squares and then a colour, as in `b1 a2 dark`. Or type a formula in the row r
          and the column c, such as `r mod 2`.
      - asked:
          - what pattern should i do
          - which squares do i colour
          - how many do i colour
          - how do i work it out
        reply: >-
          Pick two squares that share a side, and decide what colours you want a domino there to
          cover. Then make that true all over the board.
      - asked: [what does wherever it lies mean, what does any domino covers mean]
        reply: >-
          Put a domino anywhere, across or down. You want to know which colours are under it without
          looking.
      - asked: [what colours can i use, how many colours do i need]
        reply: Two are enough here. Name the dark squares, and the rest stay light.
      - asked: [why start on the small board]
        reply: It is quicker to colour, and the same pattern will work on the big one.
    lead-up:
      - ask: >-
          Soon you will colour the board with a formula. In it, r is a square's row, counting from the
          top, and c is its column, counting from the left. So a1 has r = 1 and c = 1. What is r + c
          for the square d2?
        id: meet-places
        game: none
        equals: 6
        hints:
          - The letter gives the column, and d is the fourth letter. The number gives the row.
        explain: One step across or down changes r + c by 1.
        questions:
          - asked: [what is d2, how do i find d2, what number is d, how do i work it out]
            reply: >-
              A square's name is its column's letter and then its row's number. Count a as 1, b as
              2, and so on.
          - asked: [why add r and c, what is r + c for]
            reply: >-
              It gives each square one number. Whether that is odd or even will make a useful
              pattern.
  - demo: Here is the big board, coloured like a chessboard. Watch the two counts.
    id: watch-counts
    with: {N: 8}
    colouring: (r + c) mod 2
    moves: [b1 c1, a2 a3]
    questions:
      - asked: [why does a domino always cover one of each, why can it not cover two dark squares]
        reply: Its two squares share a side, and on a chessboard such squares always differ in colour.
      - asked: [what are the two counts, what do the numbers beside the board mean]
        reply: They count the squares of each colour that are still empty.
      - asked: why 32 and 30
        reply: A whole chessboard has 32 of each colour. Both cut corners were light.
      - asked: [why do both counts go down, why do the numbers drop by 1]
        reply: >-
          Each domino covers one dark square and one light one, so each colour has one fewer left.
      - asked: [why are there more dark than light, why are there only 30 light]
        reply: >-
          A whole chessboard has 32 of each. Both cut corners were light, so only 30 light squares
          are left.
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
    questions:
      - asked: [why only 30 dominoes, why after 30 and not 31, what about the last domino]
        reply: >-
          Each domino needs a light square, and there are only 30. So we stop there, and see what is
          left for the last one.
      - asked:
          - how do i work it out
          - how many dark squares does a domino cover
          - does each domino take one dark
        reply: >-
          Each domino covers one square of each colour. Work out how many dark squares 30 dominoes
          use up.
  - prove: >-
      Now prove it. `dark` counts the squares that are empty and dark, and `light` the others that are
      empty. `never goal` says that the board is never covered. Say what their difference always is,
      and then what a domino does to each.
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
    mistakes:
      - answer: 0
        say: That is what a covered board would have. What is it at the start?
      - answer: dark' = dark - 2
        say: A domino covers two squares, but only one of them is dark.
    questions:
      - asked: [why take light from dark, why the difference]
        reply: >-
          Both counts change at every move, but they change together. And on a covered board both
          would be 0.
      - asked: [what does v = 0 mean, what is v]
        reply: v is what a square holds. It is 0 while the square is empty, and 1 once it is covered.
      - asked: [what do i write for the move, how do i say what a domino does, what goes after move]
        reply: >-
          Say how each count changes when one domino is laid. `dark'` is the new count, so write it
          using the old one, `dark`. Then do `light'`.
      - asked: [how does that prove it is impossible, why does that mean it is never covered]
        reply: >-
          A covered board has no empty squares, so `dark - light` would be 0. If it is always some
          other number, that board is never reached.
      - asked: [what does let mean, what are the let lines for]
        reply: >-
          `let` gives a short name to a long formula. So you can write `dark` in place of the whole
          count.
      - asked: [what number goes in the gap, how do i work it out]
        reply: >-
          For the invariant, work out `dark - light` before any domino is laid. For the move, say
          what one domino does to each count.
      - asked: [what is count, what does count mean]
        reply: >-
          `count(v: ...)` is the number of squares that pass the test after the colon. v is what a
          square holds.
    lead-up:
      - choose: >-
          The proof has to count squares. In `count(v: ...)`, v is what a square holds, which is 0 while
          it is empty. Dark squares have r + c odd. What does `count(v: v = 0 and r + c is odd)` count?
        id: meet-count
        game: none
        options: [All the dark squares., The empty dark squares., The empty light squares.]
        answer: The empty dark squares.
        hints:
          - A square is counted only if both halves are true of it.
        paraphrases:
          b: (uncovered|bare|free|empty) (dark|black)|(dark|black) _ (empty|left|uncovered|not covered)
        questions:
          - asked: [why is v 0, what does v = 0 mean]
            reply: v is what a square holds. An empty square holds 0, and a covered one holds 1.
          - asked: [what does the colon mean, how do i read the count, how do i work it out]
            reply: >-
              Read `count(v: ...)` as "the number of squares where ...". The test comes after the
              colon.
      - ask: >-
          Call that count `dark`, and the other empty squares `light`. One domino is laid. By how much
          does `dark - light` change?
        id: meet-gap
        game: none
        equals: 0
        hints:
          - The counts go from 32 and 30 to 31 and 29.
        mistakes:
          - answer: 2
            say: Two squares are covered, but one of each colour. Work out dark - light before and after.
          - answer: 1
            say: Each count drops by 1. What does that do to the gap between them?
        explain: So it is an invariant. On a covered board it would be 0 - 0.
        words:
          "[it] (does not change|stays the same)|no change": 0
        questions:
          - asked: [what does dark - light mean, is dark - light a minus]
            reply: >-
              It is the number of empty dark squares, take away the number of empty light ones.
          - asked: [how do i work out the change, how do i work it out]
            reply: >-
              Work out `dark - light` before the domino is laid, and again after it. Then compare
              the two.
    twin:
      prove: Now the board is 6 by 6, with 18 dark squares and 16 light. This time take dark from light.
      id: no-cover-twin
      with: {N: 6}
      theorem: given N = 6; never goal
      provided: |
        let dark = count(v: v = 0 and r + c is odd)
        let light = count(v: v = 0 and r + c is even)
        invariant: light - dark = ___
        move:
          ___
        qed
      model: |
        let dark = count(v: v = 0 and r + c is odd)
        let light = count(v: v = 0 and r + c is even)
        invariant: light - dark = -2
        move:
          dark' = dark - 1 and light' = light - 1
          so light' - dark' = -2
        qed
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
    paraphrases:
      a: "[is] possible|it works|they fit"
      b: impossible|not possible
      c: >
        (do[es] not|cannot) (tell|say|prove|show|help|know) [you|us] [anything|much] |
        (might|may|could) or (might|may|could) not |
        not enough |
        no help
    questions:
      - asked: does it matter which squares are cut off
        reply: Yes. What matters to our proof is their colours.
      - asked: [which corners are cut now, what does same side mean]
        reply: They are the two ends of one edge, such as the top left and the top right.
      - asked: [why are the corners different colours now, why is one dark and one light]
        reply: >-
          They are 7 steps apart along the edge, and each step changes the colour. An odd number of
          changes leaves it changed.
      - asked: [what does nothing either way mean]
        reply: >-
          It means that the colours do not show that it can be done, and do not show that it cannot.
      - asked: [how many of each colour are there now, is it 31 of each, how do i work it out]
        reply: >-
          One of each colour has gone, so there are 31 of each. Ask whether that forbids a covering,
          and whether it promises one.
  - predict: One more board is {N} by {N}, with two opposite corners cut off. Can dominoes cover it?
    id: odd-board
    with: {N: 5}
    of: winner
    hints:
      - How many squares are left?
      - Each domino covers two.
    explain: There are 23 squares, which is odd. This time no colouring is needed.
    questions:
      - asked: [how many squares are left, how many squares does it have]
        reply: A whole board has 5 times 5 squares. Take off the two corners.
      - asked: [do i need to colour it, how do i work it out]
        reply: >-
          Start with something simpler. Count the squares that are left, and think how many each
          domino takes.
