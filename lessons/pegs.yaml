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
    questions:
      - asked: [can i jump diagonally, what happens to the peg i jump over, does the jumped peg disappear]
        reply: >-
          A jump goes across or down, and never diagonally. The peg that you jump over is taken off.
      - asked: [which are the pegs, what is a peg, which is the gap]
        reply: Each `●` is a peg, and each `·` is a gap, which is an empty square.
      - asked: [can i jump two pegs, can i move without jumping, can i jump over a gap]
        reply: Every move jumps over exactly one peg, and lands in the gap just beyond it.
      - asked: [can i jump up, can i jump backwards]
        reply: A jump may go left, right, up or down.
      - asked: [does it matter where the last peg ends up]
        reply: The last peg may be on any square.
      - asked: [can i do a double jump, can i jump twice in one go]
        reply: Each move is one jump. The same peg may jump again on your next move.
      - asked: [how do i say which peg, how do i type a jump]
        reply: >-
          Type the square that the peg is on, and then the square where it lands. `c1 a1` jumps from
          c1, over b1, to a1.
  - play: Now try a 4 by 4 board, with the gap in a corner. How few pegs can you leave?
    id: corner
    with: {R: 4, C: 4}
    questions:
      - asked:
          - what is the best you can do
          - can you get down to one peg
          - how few is good
          - how do i work it out
        reply: >-
          Finding out is the puzzle. Leave as few as you can, and type `done` when you have tried
          enough.
      - asked: [why can i not move, i have no jumps left]
        reply: >-
          A jump needs two pegs side by side, with a gap next in line. You can `undo`, or type
          `done` to go on.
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
    questions:
      - asked: [why three colours, why not a chessboard]
        reply: >-
          A jump uses three squares. With two colours, some jumps use two dark squares and some use
          two light, so they do not all look the same.
      - asked:
          - what does looks the same mean
          - how can every jump look the same
          - what pattern should i do
          - how do i work it out
        reply: >-
          Wherever a jump is made, across or down, its three squares should have the same mix of
          colours.
      - asked: [what does out of reach mean]
        reply: It means that no way of playing leaves just one peg on that board.
      - asked: [how do i get more colours, how do i type a colouring]
        reply: >-
          Type a formula in the row r and the column c. Each value gets its own colour, so `c mod 4`
          makes stripes in four colours.
      - asked: [how many colours do i need, how many colours should i use]
        reply: Think how many squares one jump uses. It helps if each of them has its own colour.
  - demo: Here are three diagonal stripes. Count the pegs on each colour, and watch whether those three numbers are odd or even.
    id: watch
    with: {R: 4, C: 4}
    colouring: (r + c) mod 3
    moves: [c1 a1, b3 b1]
    questions:
      - asked: [why did red go up, why does one number go up]
        reply: The jumping peg lands on a square of that colour, so that colour gains a peg.
      - asked: [what are the three numbers, what do the numbers beside the board mean]
        reply: They count the pegs on each colour.
      - asked: why 5, 5 and 5
        reply: >-
          The board has 5, 5 and 6 squares of the three colours. The gap is on the colour that has
          6.
      - asked: [why watch odd or even, why do they all change together]
        reply: A jump changes each of the three numbers by 1. See what that does to odd and even.
      - asked: [what are the three colours, which squares are which colour]
        reply: >-
          They are diagonal stripes. A square's colour is the remainder when its r + c is divided by
          3.
  - choose: What does one jump do to the numbers of pegs on the three colours?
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
      - answer: All three go down by 1.
        say: The jumping peg is not lost. It lands on the third square.
    explain: >-
      So all three change between odd and even together. They start as 5, 5 and 5, and are always all
      odd or all even. One peg would make them 1, 0 and 0.
    paraphrases:
      a: >
        2 (go down|down|drop|lose) _ 1 (goes up|up|gains) |
        2 down [and|,] 1 up |
        1 up [and|,] 2 down |
        - 1 [,] - 1 [,] + 1
    questions:
      - asked: [why does odd or even matter, why can one peg not be left]
        reply: See what a change of 1 does to an odd number, and to an even one.
        later: >-
          Every jump flips all three numbers, so they stay all odd or all even. One peg would make
          them 1, 0 and 0, which is a mixture.
      - asked: [how do i work it out, which pegs move in a jump]
        reply: >-
          Take the three squares of a jump one at a time: the start, the middle and the landing.
          Does each lose a peg or gain one?
      - asked: [does the peg that jumps count]
        reply: It does. It leaves a square of one colour, and lands on a square of another.
  - prove: >-
      Prove it. The first `count` line says that the pegs which are not on colour 0 are always even in
      number. So a last peg could only be on colour 0. Write the same line for another colour, to rule
      that out too. (R and C give the board's size, and the gap starts in row A and column B.)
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
    questions:
      - asked: ["what does count(v: v = 1 and ...) mean", how do i read the count]
        reply: >-
          `v = 1` picks the squares with a peg, and the rest says which colours to count. So the
          line counts the pegs on two colours.
      - asked: [why != 0, what does != 0 do, why not equal to 0]
        reply: It counts the pegs whose colour is not 0. Those are the pegs on colours 1 and 2.
      - asked: [why is it even, why is the count even]
        reply: >-
          It starts at 5 + 5. A jump changes each of the two numbers by 1, so their total changes by
          2 or not at all.
      - asked: [why leave a colour out, why add two colours]
        reply: >-
          The pegs that are not on one colour are those on the other two. Each of those numbers
          flips at every jump, so their total stays even.
      - asked:
          - why two lines
          - why is one invariant not enough
          - why does that rule out one peg
          - how does that prove it is impossible
        reply: >-
          The last peg might be on the very colour that one line leaves out. Then the other line
          catches it.
      - asked: [what is colour 0, how can a colour be a number]
        reply: >-
          A square's colour is the remainder when r + c is divided by 3. So the colours are named 0,
          1 and 2.
      - asked:
          - which colour do i pick
          - does it matter which colour
          - how do i write another colour
          - how do i work it out
        reply: >-
          Either of the other two will do. Copy the test from the line above, and change the colour
          that it leaves out.
      - asked: [what are A and B, what does A = 1 and B = 1 mean]
        reply: >-
          They say where the gap starts, in row A and column B. Row 1 and column 1 is the corner a1.
      - asked: [why could the last peg only be on colour 0]
        reply: A last peg on any other colour would make that count 1, and 1 is not even.
      - asked: [what is the first line for, why v = 0 or v = 1]
        reply: >-
          It says that each square holds a gap, which is 0, or a peg, which is 1, and never anything
          else.
    lead-up:
      - choose: The three numbers are all odd or all even. Add any two of them. What do you get?
        id: meet-pairs
        game: none
        options: [An even number., An odd number., It could be either.]
        answer: An even number.
        hints:
          - Try 5 + 5, and then 4 + 6.
        explain: With one peg left, the numbers would be 1, 0 and 0. Two of those add up to 1.
        questions:
          - asked: [which three numbers, what numbers do i add, how do i work it out]
            reply: >-
              They are the numbers of pegs on the three colours. Make up three odd ones and add two.
              Then try even ones.
      - ask: >-
          A square's colour is (r + c) mod 3, and v = 1 means that it holds a peg. The colours 0, 1 and 2
          hold 4, 6 and 2 pegs. What is `count(v: v = 1 and (r + c) mod 3 != 0)`?
        id: meet-two-colours
        game: none
        equals: 8
        hints:
          - "`!=` means is not. So count the pegs that are not on colour 0."
        mistakes:
          - answer: 4
            say: Those are the pegs on colour 0, which are the ones left out.
        questions:
          - asked: [which colour has which pegs, what do 4 6 and 2 mean]
            reply: >-
              Colour 0 has 4 pegs, colour 1 has 6, and colour 2 has 2. They are made up, for
              practice.
          - asked: [how do i work it out, which pegs do i count]
            reply: >-
              `!= 0` means "is not 0". So add up the pegs on the colours other than 0.
    twin:
      prove: Now the gap starts on c2, and the numbers are 5, 5 and 5 again. This time leave out colour 1, and then colour 2.
      id: never-one-twin
      with: {R: 4, C: 4, A: 2, B: 3}
      theorem: given R = 4 and C = 4 and A = 2 and B = 3; never goal
      provided: |
        invariant: all(v: v = 0 or v = 1)
        invariant: count(v: v = 1 and ___) is even
        invariant: count(v: v = 1 and ___) is even
        qed
      model: |
        invariant: all(v: v = 0 or v = 1)
        invariant: count(v: v = 1 and (r + c) mod 3 != 1) is even
        invariant: count(v: v = 1 and (r + c) mod 3 != 2) is even
        qed
  - predict: Move the gap one square along the edge. The numbers now start as 4, 5 and 6. Can one peg be left?
    id: edge
    with: {R: 4, C: 4, A: 1, B: 2}
    of: winner
    hints:
      - Are the three numbers all odd, or all even?
      - The colours do not forbid it. That is no promise, so this is a real guess.
    explain: A search finds a way. For the full game, try `oddly play solitaire`.
    questions:
      - asked: why does moving the gap matter
        reply: It changes which colour starts a peg short, and so which numbers are odd.
      - asked: [where do 4 5 and 6 come from, why 4 5 and 6, what are the numbers]
        reply: >-
          The colours have 5, 5 and 6 squares. The gap is now on a colour with 5, so that one has 4
          pegs.
      - asked: [how do i work it out, do i just guess]
        reply: >-
          Our proof needed the three numbers to be all odd or all even. If it does not apply here,
          you have to guess.
      - asked: [what does along the edge mean, where is the gap now]
        reply: The gap now starts on b1, next to the corner. Every other square has a peg.
