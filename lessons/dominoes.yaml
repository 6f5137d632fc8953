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
      - asked:
          - can a domino go diagonally
          - can i turn the dominoes
          - can they overlap
          - can the dominoes hang off the edge
          - can they stick out
        reply: >-
          A domino lies across or down, on two squares that share a side. Dominoes may not overlap
          or stick out.
      - asked: what does mutilated mean
        reply: It means damaged. Two corners of this board have been cut off.
      - asked: [why are there always two left over, 14 is even so why does it not work]
        reply: >-
          An even number of squares is needed, but it may not be enough. Mark the squares that are
          left each time, and see what they share.
      - asked: [what are the os, what does the picture show, where are the cut corners]
        reply: >-
          Each o is a square. The top left and bottom right corners have been cut off, which leaves
          14.
      - asked: [what does share a side mean, what is a domino]
        reply: >-
          A domino is a tile made of two squares. They sit side by side, or one above the other.
          Touching at a corner does not count.
      - asked: [how do i place the dominoes, what if i have no paper, can i try it on here]
        reply: >-
          There is nothing to place on this screen. Draw the board, or point at pairs of o's, and
          then pick the option that fits.
      - asked: [why seven dominoes, can i use more dominoes, can i cut a domino in half]
        reply: Each covers two squares, so 14 squares take exactly seven whole dominoes.
      - asked: [why are the corners missing, why cut the corners off]
        reply: A whole board is easy to cover. Cutting off two corners is what makes it a puzzle.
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
      - asked:
          - which are the light squares
          - what are the dots and hashes
          - do i count the missing corners
          - do the cut off ones count
        reply: >-
          Each dot is a light square, and each # is a dark one. The two cut corners are gone, so do
          not count them.
      - asked: what does how many more mean
        reply: Count each colour, and take the smaller count from the bigger.
      - asked: why are there more light squares
        reply: >-
          A whole board has as many of each. Look at which colour the two cut corners would have
          been.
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
    questions:
      - asked: [does it matter which way the domino lies, what if it is sideways, what does cover mean]
        reply: >-
          A domino covers the two squares under it. Try one across and one down on the picture, and
          compare their colours.
      - asked: [why can it not cover two of the same colour, why always one of each]
        reply: >-
          Look at the squares beside any # in the picture.
        later: >-
          On a chessboard, squares that share a side always differ. Squares of one colour meet only
          at corners.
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
      - asked: what does bare mean
        reply: A bare square is one that no domino covers yet.
      - asked: [what is the difference between capital b and small b, why are there capital letters]
        reply: >-
          B and W are the counts at the start. b and w are the counts now, which go down as dominoes
          are laid.
      - asked: [why does a domino take 1 from each, why must both counts reach 0]
        reply: >-
          Each domino covers one dark square and one light one. The board is covered when none of
          either is left bare.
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
    questions:
      - asked:
          - how do i combine b and w
          - how can anything stay the same if both go down
          - do i type a formula
          - how can it not change when you put a domino down
        reply: >-
          Write a formula with b and w in it. Try it on 6 and 8, then 5 and 7, then 4 and 6, and see
          whether it keeps one value.
      - asked: what does laying a domino mean
        reply: It means putting one on the board. That takes 1 from b and 1 from w.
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
    questions:
      - asked: [why 30 and 32, where do 30 and 32 come from]
        reply: >-
          A chessboard has 32 squares of each colour. Both cut corners are dark, so 30 dark ones are
          left.
      - asked: [62 is even so why not, would 31 dominoes not cover it]
        reply: >-
          31 dominoes do cover 62 squares. Now work out how many of each colour they would cover.
      - asked: [what if you cut different corners, what if the corners were not opposite]
        reply: >-
          Two corners on the same side have different colours. That leaves 31 of each, and that
          board can be covered.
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
    questions:
      - asked: [what lines do i need, what does every line is yours mean]
        reply: >-
          There are no gaps to fill. Begin with `invariant:` and a claim about b and w. Then show
          that a move keeps it true.
      - asked: [what does never (b = 0 and w = 0) mean, why b = 0 and w = 0]
        reply: >-
          A covered board has no bare squares of either colour. The theorem says that this never
          happens.
      - asked: [what do i write for the move, how do i show it stays the same]
        reply: >-
          After a domino, b' is b - 1 and w' is w - 1. Put those into your invariant, and simplify.
      - asked: [why does the invariant need a number, why does that prove it cannot be covered]
        reply: >-
          It has to be true at the start, and false on a covered board. Then no run of dominoes can
          lead from one to the other.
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
      - asked: [what are the xs, what is a strip, what does the picture show]
        reply: >-
          A strip is a board with one row. Each x is a hole. The two # are dark squares, and the two
          dots are light ones.
      - asked: [can a domino go over the holes, can a domino jump the gap]
        reply: No. It must lie on two squares that are still there, and that share a side.
      - asked: what does nothing either way mean
        reply: It means that the invariant shows neither that it can be done, nor that it cannot.
      - asked: [what is the invariant here, what use is the invariant then]
        reply: It is the gap, w - b. When that is not 0, you proved that no covering exists.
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
    questions:
      - asked: [how do i know which squares are dark, where is the chessboard]
        reply: >-
          Draw the T, and mark the middle light. On a chessboard, a square that shares a side with a
          light one is dark.
      - asked: [which is the middle of the top row, what does the t look like]
        reply: >-
          The T is three squares in a row, with one more under the middle one. That middle square is
          the light one.
      - asked: [can i turn the t, does it matter which way up it is, can the t be upside down]
        reply: Turning it makes no difference. The middle still touches the same three squares.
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
      - asked: [how do i find the invariant, what has the knight got to do with it]
        reply: >-
          When two things both flip between odd and even at each move, try putting them
          together. See what each tile does to b and to t.
      - asked: [why 25 tiles, why 50 dark squares]
        reply: The board has 100 squares. Half are dark, and each tile covers 4.
      - asked: [why 3 or 1, why can a t not cover 2 of each, how come it covers 3 dark]
        reply: >-
          The middle of a T touches its other three squares. So those three share a colour, and the
          middle has the other.
      - asked: [what do the moves dark and light mean, what is t]
        reply: >-
          Both lay one tile, so t, the number of tiles left, drops by 1. `dark` covers 3 dark
          squares, and `light` covers 1.
      - asked: [why do we not count the light squares, what happened to w]
        reply: >-
          To cover the board, the 25 tiles must cover exactly the 50 dark squares. If even that
          fails, the light ones do not matter.
      - asked: why must b and t reach 0 together
        reply: On a covered board no dark square is bare, and all 25 tiles have been used.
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
