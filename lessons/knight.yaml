lesson: knight
title: The knight's colours
game: knight
minutes: 20
learnt:
  - Colouring a board is a way to see an invariant. On a chessboard the colour is the parity of x + y.
  - If something flips at every move, add the number of moves to make it an invariant.
steps:
  - play: >-
      A knight jumps two squares one way and one square the other. On a 4 by 4 board it starts at x
      = 0, y = 0. Reach the far corner, x = 3, y = 3, in exactly two jumps. A jump adds i to x and j
      to y. Type i and j, like `2 1` or `-1 2`. The counter t says how many jumps are left.
    id: two-jumps
    with: {N: 4, T: 2}
    until: win
    watch: none
    hints:
      - The two jumps must add 3 to x and 3 to y.
      - Begin with `1 2`.
    questions:
      - asked:
          - what are i and j
          - what do the two numbers mean
          - how do i go left or down
          - what does -1 2 do
          - why is there a minus
        reply: >-
          i is how far you jump to the right, and j is how far up. Use a minus sign for left or
          down, as in `-1 2`.
      - asked: [why exactly two jumps, what if i get there early, what is t for]
        reply: >-
          You must be on the corner just as t reaches 0. Getting there with jumps left over does not
          count.
      - asked:
          - how does a knight move
          - what does two squares one way and one the other mean
          - can it go straight or diagonally
        reply: >-
          It moves in an L shape: 2 across and 1 up or down, or 1 across and 2 up or down. So one of
          your numbers is 2 or -2, and the other is 1 or -1.
      - asked: [where is the board, where is the knight, what are x and y, where is the far corner]
        reply: >-
          x counts squares across and y counts squares up, both from 0. The knight starts at the
          bottom left, and the far corner is the top right.
      - asked: [do i type the square or the jump, do i type where i land, why can i not do 3 3]
        reply: >-
          Type the jump, not the square. From x = 1, y = 1, the jump `2 1` lands on x = 3, y = 2.
      - asked: [can i go off the board, why is the corner 3 and not 4]
        reply: We count from 0, so x and y go from 0 to 3. A jump must land on the board.
  - play: Now reach the same corner in exactly three jumps, if you can.
    id: three-jumps
    with: {N: 4, T: 3}
    watch: none
    hints:
      - The last jump must start from x = 1, y = 2 or from x = 2, y = 1.
      - Can you get to either of those in exactly two jumps? If not, type `done`.
    questions:
      - asked:
          - can i go back to a square
          - can i jump backwards
          - can i stay still or skip a jump
          - can i land on the same square twice
        reply: >-
          You may jump back, and visit a square again. But every jump must move the knight, and you
          must use them all.
      - asked: [why can i not do it in three, why do i always miss the corner, how do i do it in three]
        reply: >-
          That is the puzzle. Note where you can be after one, two and three jumps, and picture
          those squares on a chessboard.
  - predict: Could it be done in exactly {T} jumps?
    id: more-jumps
    with: {N: 4, T: 7}
    vary: {T: 4..15}
    of: winner
    watch: none
    hints:
      - You can waste two jumps by going out and back. Can you waste just one?
      - Think of the colours of a chessboard.
    questions:
      - asked: [how can i tell without playing, do i have to try every route, does the number of jumps matter]
        reply: >-
          Compare it with two jumps and three jumps. Think how you could use up extra jumps, and how
          many at a time.
      - asked: [is it the same board and corner, can i visit squares twice]
        reply: >-
          It is the same 4 by 4 board and the same corner, and you may visit a square as often as
          you like.
  - ask: |
      Colour the board. Dark squares are #, and the knight starts at the bottom left.

          y = 3   . # . #
          y = 2   # . # .
          y = 1   . # . #
          y = 0   # . # .
              x = 0 1 2 3

      Write a claim about x and y that is true on just the dark squares.
    id: dark
    means: x + y is even
    hints:
      - Some dark squares are 0 0, 2 0, 1 1 and 3 1. Some light ones are 1 0 and 2 1.
      - Add x and y for each. What kind of number do you get on dark squares?
    mistakes:
      - answer: x is even and y is even
        say: Those are dark, but so is x = 1, y = 1.
      - answer: x = y
        say: That diagonal is dark, but so is x = 2, y = 0.
      - answer: x + y is odd
        say: Those are the light squares. The corner x = 0, y = 0 is dark.
    questions:
      - asked: [how do i find the coordinates of a square, how do i read x and y]
        reply: >-
          Read x from the numbers under the picture, and y from the left. The bottom row has dark
          squares at x = 0 and x = 2, with y = 0.
      - asked: [why colour the board, what have the colours got to do with it]
        reply: >-
          There are too many routes to try. Colours let you say something about every jump at once.
      - asked: [what do the hashes and dots mean, what does the picture show, which ones are dark]
        reply: >-
          Each # is a dark square and each dot is a light one. x counts across from the left, and y
          counts up from the bottom.
      - asked:
          - what does true on just the dark squares mean
          - what kind of claim
          - do i list the squares
          - how do i make a rule for the dark ones
        reply: >-
          Write one statement about x and y that is true on every # and false on every dot. `x > y`
          is that kind of statement, though not the right one.
      - asked: [why is x + y even on dark squares, why add x and y]
        reply: Write down x and y for a few dark squares, and see.
        later: >-
          One step across or up changes the colour, and adds 1 to x + y. So the colour and the
          parity flip together.
  - choose: A jump changes x + y by 3, 1, -1 or -3. What does it do to the knight's colour?
    id: flips
    options: [It always changes., It never changes., It depends on the jump.]
    answer: It always changes.
    hints:
      - Are those changes odd or even?
      - Even plus odd is odd, and odd plus odd is even.
    mistakes:
      - answer: It depends on the jump.
        say: All four changes are odd, so they all do the same to the parity.
      - answer: It never changes.
        say: Try one. The jump `2 1` goes from x = 0, y = 0 to x = 2, y = 1. Find both on the picture.
    paraphrases:
      a: other colo[u]r|(black|dark) to (white|light)|(white|light) to (black|dark)
    questions:
      - asked: [why does the colour flip, why does a jump change colour]
        reply: >-
          The colour goes by whether x + y is odd or even. See what adding an odd number does to
          that.
        later: Every jump changes x + y by an odd number, so even becomes odd and odd becomes even.
      - asked: [why 3 or 1, "where do 3, 1, -1 and -3 come from", where did the -3 come from, why -1]
        reply: >-
          A jump moves 2 one way and 1 the other, each forwards or back. That makes 2 + 1, 2 - 1, -2
          + 1 or -2 - 1.
      - asked: [how can a knight have a colour, what is the knights colour]
        reply: It means the colour of the square that the knight stands on.
  - ask: >-
      So x + y flips between odd and even at every jump. So does t, the number of jumps left. Use x,
      y and t to write something that no jump changes.
    id: find-it
    find: invariant
    model: (x + y + t) mod 2
    hints:
      - If two numbers both flip, what happens to their total?
      - Add all three counters, and take the parity, with `mod 2`.
    mistakes:
      - answer: x + y + t
        say: That number changes, but always by an even amount. What about it stays the same?
      - answer: (x + y) mod 2
        say: That is the colour, which flips. Bring in t, which flips too.
    words:
      "[number of] (jumps|moves) left|number of (jumps|moves)": t
    questions:
      - asked: ["how do i combine x, y and t", how can it not change if they all change]
        reply: >-
          Try two numbers that both flip: 4 and 7, then 7 and 6, then 8 and 5. Look for something
          about each pair that stays the same.
      - asked: [why do we need t, why add the number of jumps, what has t got to do with it, why use t]
        reply: >-
          The colour alone is no invariant, since it flips. Something else that flips at every jump
          can cancel that.
      - asked: [why does t flip, what does flips mean]
        reply: >-
          To flip is to change from odd to even, or back. t goes down by 1 at each jump, as in 7, 6,
          5, so it flips every time.
      - asked: how do i write odd or even as a formula
        reply: >-
          Use `mod 2`, with brackets. `(a + b) mod 2` is 0 when a + b is even, and 1 when it is odd.
  - prove: >-
      A tour of a chessboard visits all 64 squares, in 63 jumps. Show that no tour goes from one corner
      to the opposite one. A jump adds i to x and j to y. The board is N by N.
    id: no-tour
    theorem: from any board where N = 8 and x = 0 and y = 0 and t = 63; never (x = 7 and y = 7 and t = 0)
    allow: [signs]
    provided: |
      invariant: x + y + t is ___
      move:
        ___
      qed
    model: |
      invariant: x + y + t is odd
      move:
        i + j is odd
        x' + y' + t' = x + y + t + i + j - 1
        so x' + y' + t' is odd
      qed
    hints:
      - "invariant: At the start, x + y + t is 63. At the goal it would be 14."
      - "move: One of i and j is 1 or -1, and the other is 2 or -2. What kind of number is i + j?"
      - "move: Write `x' + y' + t'` using x, y, t, i and j. By how much has it changed?"
    mistakes:
      - answer: even
        say: It would be even at the goal. What is it at the start?
      - answer: x' + y' + t' = x + y + t
        say: The total does change. It is only its parity that stays.
    questions:
      - asked: [how do i know if x + y + t is odd or even, what goes after is]
        reply: >-
          Work it out at the start, where x and y are 0 and t is 63. Then say what kind of number
          that is.
      - asked: [where does the - 1 come from, why i + j - 1]
        reply: A jump adds i to x and j to y, and uses up one of the t jumps that are left.
      - asked: [why 63 jumps and not 64, why is t 63, where does 63 come from]
        reply: The knight starts on one square, so 63 are left to jump to.
      - asked: why is the corner 7 and not 8
        reply: We count from 0, so the eight columns are 0 to 7.
      - asked: [what is a tour, does the proof need to visit every square]
        reply: A tour lands on every square once. The proof needs only that this takes 63 jumps.
      - asked: [why is i + j odd, what do i know about i and j]
        reply: >-
          One of them is 1 or -1, and the other is 2 or -2. Add one of each, and see what kind of
          number you get.
      - asked: [what do i write for the move, "how do i write the new x, y and t"]
        reply: >-
          After a jump, x' is x + i, y' is y + j, and t' is t - 1. Add those up, and say what kind
          of number the change is.
    words:
      "[number of] (jumps|moves) left": t
      colo[u]r: (x + y) mod 2
    twin:
      prove: Show that ten jumps cannot take the knight from the corner to x = 2, y = 1.
      id: no-tour-twin
      theorem: from any board where N = 8 and x = 0 and y = 0 and t = 10; never (x = 2 and y = 1 and t = 0)
      allow: [signs]
      provided: |
        invariant: x + y + t is ___
        move:
          ___
        qed
      model: |
        invariant: x + y + t is even
        move:
          i + j is odd
          x' + y' + t' = x + y + t + i + j - 1
          so x' + y' + t' is even
        qed
  - play: >-
      Change the piece. A bishop slides along diagonals. `rising 3` adds 3 to both x and y, and
      `falling 2` adds 2 to x and takes 2 from y. A negative number slides it back. On a board of 8
      by 8, try to get to x = 7, y = 0.
    id: bishop
    game: bishop
    with: {N: 8}
    watch: none
    hints:
      - Try `rising 3` and then `falling 3`. Which squares of the bottom row can you reach?
      - Think of the colours of the squares that you land on.
    questions:
      - asked:
          - how does a bishop move
          - what do rising and falling mean
          - how do i go left or backwards
          - how do i move down
          - how do i move up
        reply: >-
          `rising 2` goes up and right, and `falling 2` goes down and right. `rising -2` goes down
          and left, and `falling -2` goes up and left.
      - asked:
          - can the bishop go straight
          - how far can it slide
          - how many moves do i get
          - why can it not go sideways
        reply: >-
          It slides only along diagonals, as far as you like while it stays on the board. There is
          no limit on moves.
      - asked: [why can i not get to 7 0, why am i always one square off]
        reply: >-
          That is the puzzle. Work out x + y for each square that you land on, and for the goal.
  - prove: Show that the bishop never gets there.
    id: bishop-stays
    game: bishop
    theorem: from any board where N = 8 and x = 0 and y = 0; never (x = 7 and y = 0)
    model: |
      invariant: x + y is even
      move rising:
        x' + y' = x + y + 2k
      move falling:
        x' + y' = x + y
      qed
    hints:
      - "invariant: Which colour does the bishop start on, and which is the goal?"
      - "invariant: The dark squares are those where x + y is even."
      - "move: A slide is k squares long. Write `x' + y'` using x, y and k."
    mistakes:
      - answer: x + y
        say: "`rising` changes that number. What about it stays the same?"
      - answer: x = y
        say: That is one diagonal, and `falling` leaves it.
    questions:
      - asked: [how do i find the invariant, what lines do i need]
        reply: >-
          Begin with `invariant:` and a claim about x and y that gives the bishop's colour. Then say
          what each kind of slide does to x + y.
      - asked: [why does the bishop not need t, why is the bishop different]
        reply: >-
          The knight needed t because its colour flipped. See what a slide does to the bishop's
          colour.
      - asked: [what is k, where does k come from]
        reply: >-
          k is the number after `rising` or `falling`: how many squares the bishop slides.
      - asked: [why does falling not change x + y, why does rising add 2k]
        reply: >-
          `rising` adds k to both x and y. `falling` adds k to x and takes k from y, so those two
          cancel.
    words:
      colo[u]r: (x + y) mod 2
    twin:
      prove: Another bishop starts at x = 1, y = 0. Show that it never reaches x = 7, y = 7.
      id: bishop-stays-twin
      game: bishop
      theorem: from any board where N = 8 and x = 1 and y = 0; never (x = 7 and y = 7)
      model: |
        invariant: x + y is odd
        move rising:
          x' + y' = x + y + 2k
        move falling:
          x' + y' = x + y
        qed
  - predict: On a board of {N} by {N}, can the bishop get from one end of the bottom row to the other?
    id: other-board
    game: bishop
    with: {N: 9}
    vary: {N: 5..16}
    of: winner
    watch: none
    hints:
      - The far end has y = 0, and x is one less than {N}.
      - Is that square dark, like the start?
    questions:
      - asked: [where is the other end of the bottom row, why does the size of the board matter]
        reply: >-
          The bishop starts at x = 0, y = 0. The other end has y = 0 too, and x is one less than the
          board's size. So its colour depends on the size.
      - asked: [can it go along the row, can it take more than one move]
        reply: >-
          It cannot slide along a row, but it may zigzag, with as many diagonal slides as it likes.
