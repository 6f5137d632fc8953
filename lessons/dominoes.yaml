lesson: dominoes
title: The mutilated board
game: mutilated-board
minutes: 15
learnt:
  - A good colouring turns a puzzle about shapes into a game about counts.
  - An invariant can show that something is impossible. To show that it is possible, you must do it.
steps:
  - choose: |
      Two opposite corners are cut from a 4 by 4 board. A domino covers two squares that share a side.

            o o o
          o o o o
          o o o o
          o o o

      Try it on paper. Can seven dominoes cover these 14 squares?
    id: try-it
    options: ["Yes, I have covered them all.", "No, I cannot find a way."]
    answer: No, I cannot find a way.
    hints:
      - Draw the board, and ring pairs of squares.
      - Give it two or three tries. Which squares are left each time?
    mistakes:
      - answer: Yes, I have covered them all.
        say: Check the last domino. Do its two squares share a side, or only a corner?
    explain: Not finding a way is not a proof. And a full chessboard has far too many ways to try.
    paraphrases:
      a: i did it|(covered|done) it|it works
    questions:
      - asked: [can a domino go diagonally, can i turn the dominoes, can they overlap]
        reply: >-
          A domino lies across or down, on two squares that share a side. Dominoes may not overlap
          or stick out.
      - asked: what does mutilated mean
        reply: It means damaged. Two corners of this board have been cut off.
      - asked: [why are there always two left over, 14 is even so why does it not work]
        reply: >-
          An even number of squares is needed, but it may not be enough. Mark the squares that are
          left each time, and see what they share.
  - ask: |
      Colour the squares like a chessboard. Dark ones are #.

            . # .
          . # . #
          # . # .
          . # .

      How many more light squares are there than dark ones?
    id: count-colours
    equals: 2
    hints:
      - Count the light squares, and then the dark ones.
      - Both corners that were cut off were dark.
    mistakes:
      - answer: 0
        say: That was so before the corners were cut. What colour were they?
      - answer: 8
        say: That is how many light squares there are. How many more is that than the dark ones?
    questions:
      - asked: [why colour the squares, why like a chessboard, how do the colours help]
        reply: >-
          On a chessboard, squares that share a side have different colours. That will tell us
          something about every domino.
      - asked: why are both corners the same colour
        reply: Opposite corners lie on one diagonal, and a diagonal keeps to one colour.
  - choose: What does one domino cover?
    id: one-domino
    options:
      - One square of each colour.
      - Two squares of the same colour.
      - It depends on where it lies.
    answer: One square of each colour.
    hints:
      - Put a domino anywhere on the picture, across or down.
      - Can you find two dark squares that share a side?
    mistakes:
      - answer: It depends on where it lies.
        say: Try to find a place where it covers two of a colour. Squares that share a side always differ.
      - answer: Two squares of the same colour.
        say: Squares of one colour meet only at their corners.
    paraphrases:
      a: >
        [a|1] (black|dark) [square|one][,] [and] [a|1] (white|light) |
        [a|1] (white|light) [square|one][,] [and] [a|1] (black|dark) |
        (different|opposite|both) colo[u]rs |
        1 of each
      b: 2 (black|dark|white|light)
  - table: >-
      So forget the shape, and just count. b dark and w light squares are still bare, and a domino
      takes 1 from each. The goal is to bring both counts to 0. Here is when that can be done,
      starting from B dark and W light.
    id: counts
    with: {B: 1..6, W: 1..6}
    questions:
      - asked: [what does the table show, why does the table have a diagonal]
        reply: >-
          Each entry is one start, with B dark squares and W light. Compare B and W wherever it can
          be done.
      - asked: [why can we forget the shape, where did the board go]
        reply: >-
          A real covering would bring both counts to 0. So if the counts cannot do it, no covering
          can.
      - asked: [why is it b and w, what do b and w stand for]
        reply: >-
          b counts the dark, or black, squares that are still bare. w counts the light, or white,
          ones.
  - ask: Write something about b and w that laying a domino never changes.
    id: find-it
    find: invariant
    model: w - b
    hints:
      - Both go down by 1.
      - You counted it on the coloured picture.
    mistakes:
      - answer: b + w
        say: That goes down by 2 with each domino.
    explain: The one that we need is the gap, w - b. On a covered board it would be 0.
    words:
      "[number of] black[s] [squares|ones]": b
      "[number of] white[s] [squares|ones]": w
  - predict: A real chessboard loses two opposite corners, which leaves 30 dark squares and 32 light ones. Can dominoes cover it?
    id: chessboard
    with: {B: 30, W: 32}
    of: winner
    watch: none
    hints:
      - What is w - b at the start?
      - What would w - b be if everything were covered?
    mistakes:
      - answer: "yes"
        say: 62 is even, so the number of squares is fine. The colours are the trouble.
  - prove: >-
      Prove that it cannot be covered. This time every line is yours.
    id: no-cover
    theorem: from any board where b = 30 and w = 32; never (b = 0 and w = 0)
    model: |
      invariant: w - b = 2
      move:
        w' - b' = (w - 1) - (b - 1) = w - b
      qed
    hints:
      - "invariant: Your invariant should be true at the start, and false when both are 0."
      - "invariant: Say what w - b is equal to."
      - "move: Both counts go down by 1. Write `w' - b'` using w and b, and simplify."
    mistakes:
      - answer: b + w
        say: That goes down by 2 with each domino. Compare the two counts instead.
      - answer: b = w
        say: That is what a covering would need. It is false at the start.
    words:
      gap|difference: w - b
    twin:
      prove: >-
        A 5 by 5 board loses a light square, which leaves 13 dark ones and 11 light. Prove that
        dominoes cannot cover it.
      id: no-cover-twin
      game: mutilated-board
      theorem: from any board where b = 13 and w = 11; never (b = 0 and w = 0)
      model: |
        invariant: b - w = 2
        move:
          b' - w' = (b - 1) - (w - 1) = b - w
        qed
  - choose: |
      This strip had ten squares. Six, marked x, were cut out, which leaves two dark ones and two light ones.

          # x x . x x # x x .

      The counts are equal. What does the invariant tell you?
    id: not-enough
    options:
      - That dominoes can cover it.
      - Nothing either way.
      - That dominoes cannot cover it.
    answer: Nothing either way.
    hints:
      - Can you lay even one domino here?
      - The proof said that unequal counts fail. Did it say anything about equal counts?
    mistakes:
      - answer: That dominoes can cover it.
        say: No two of its squares touch, so no domino fits at all.
      - answer: That dominoes cannot cover it.
        say: They cannot, but it is the shape that stops them. The counts see nothing wrong.
    paraphrases:
      b: >
        (does not|cannot) (tell|say|prove|show|help|know) [you|us] [anything|much|either] |
        (might|may|could) or (might|may|could) not |
        not enough |
        (could|might) (be|go) either |
        do not know from |
        no help |
        useless |
        nothing
    questions:
      - asked: [why are equal counts not enough, does the same number of each mean it works]
        reply: >-
          The counts know nothing about where the squares are. Look at whether any two of these
          share a side.
  - ask: |
      Change the tile. A T shape covers four squares.

          o o o
            o

      It lies on a chessboard, and the middle of its top row is on a light square. How many dark squares does it cover?
    id: t-shape
    equals: 3
    hints:
      - Squares that share a side have different colours.
      - The middle shares a side with all the others.
    mistakes:
      - answer: 2
        say: That would be so for a straight tile. Here three squares all touch the middle one.
      - answer: 1
        say: That is how many light squares it covers.
  - prove: >-
      So a T covers 3 dark squares (the move `dark`) or just 1 (the move `light`). A 10 by 10 board
      has 50 dark squares, and needs 25 tiles. b dark squares are still bare, and t tiles are left.
      Show that b and t never reach 0 together, so the tiles cannot cover the board.
    id: no-t-cover
    game: variants/t-tiles.yaml
    theorem: from any board where b = 50 and t = 25; never (b = 0 and t = 0)
    model: |
      invariant: b + t is odd
      move dark:
        b' + t' = b + t - 4
      move light:
        b' + t' = b + t - 2
      qed
    hints:
      - "invariant: Each tile changes b by an odd number, and t by 1. Remember the knight."
      - "invariant: Is b + t odd or even at the start? And at the goal?"
      - "move: By how much does b + t go down?"
    mistakes:
      - answer: b is even
        say: b flips between even and odd with every tile. What else flips?
      - answer: b + t
        say: Nearly. That number changes, but always by an even amount.
    questions:
      - asked: [why 25 tiles, why 50 dark squares]
        reply: The board has 100 squares. Half are dark, and each tile covers 4.
      - asked: [why 3 or 1, why can a t not cover 2 of each]
        reply: >-
          The middle of a T touches its other three squares. So those three share a colour, and the
          middle has the other.
    twin:
      prove: >-
        A 6 by 6 board has 18 dark squares, and needs 9 tiles. Show that T shapes cannot cover
        it.
      id: no-t-cover-twin
      game: variants/t-tiles.yaml
      theorem: from any board where b = 18 and t = 9; never (b = 0 and t = 0)
      model: |
        invariant: b + t is odd
        move dark:
          b' + t' = b + t - 4
        move light:
          b' + t' = b + t - 2
        qed
