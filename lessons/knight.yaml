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
      - asked: [what are i and j, what do the two numbers mean, how do i go left or down]
        reply: >-
          i is how far you jump to the right, and j is how far up. Use a minus sign for left or
          down, as in `-1 2`.
      - asked: [why exactly two jumps, what if i get there early, what is t for]
        reply: >-
          You must be on the corner just as t reaches 0. Getting there with jumps left over does not
          count.
  - play: Now reach the same corner in exactly three jumps, if you can.
    id: three-jumps
    with: {N: 4, T: 3}
    watch: none
    hints:
      - The last jump must start from x = 1, y = 2 or from x = 2, y = 1.
      - Can you get to either of those in exactly two jumps? If not, type `done`.
  - predict: Could it be done in exactly {T} jumps?
    id: more-jumps
    with: {N: 4, T: 7}
    vary: {T: 4..15}
    of: winner
    watch: none
    hints:
      - You can waste two jumps by going out and back. Can you waste just one?
      - Think of the colours of a chessboard.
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
      - asked: [why colour the board, what have the colours got to do with it]
        reply: There are too many routes to try. Colours let you say something about every jump at once.
      - asked: [what do the hashes and dots mean, what does the picture show]
        reply: >-
          Each # is a dark square and each dot is a light one. x counts across from the left, and y
          counts up from the bottom.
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
      - asked: [why 3 or 1, "where do 3, 1, -1 and -3 come from"]
        reply: >-
          A jump moves 2 one way and 1 the other, each forwards or back. That makes 2 + 1, 2 - 1, -2
          + 1 or -2 - 1.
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
        say: Nearly. That number changes, but always by an even amount. What about it stays the same?
      - answer: (x + y) mod 2
        say: That is the colour, which flips. Bring in t, which flips too.
    words:
      "[number of] (jumps|moves) left|number of (jumps|moves)": t
    questions:
      - asked: [why do we need t, why add the number of jumps]
        reply: >-
          The colour alone is no invariant, since it flips. Something else that flips at every jump
          can cancel that.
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
      - asked: [where does the - 1 come from, why i + j - 1]
        reply: A jump adds i to x and j to y, and uses up one of the t jumps that are left.
      - asked: why 63 jumps and not 64
        reply: The knight starts on one square, so 63 are left to jump to.
      - asked: why is the corner 7 and not 8
        reply: We count from 0, so the eight columns are 0 to 7.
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
      - asked: [why does the bishop not need t, why is the bishop different]
        reply: >-
          The knight needed t because its colour flipped. See what a slide does to the bishop's
          colour.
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
