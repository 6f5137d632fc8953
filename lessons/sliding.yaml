lesson: sliding
title: The sliding puzzle
game: sliding
minutes: 25
learnt:
  - Count the pairs that are out of order. Swapping two neighbours changes that count by 1.
  - In the sliding puzzle, half of all the arrangements can never be reached.
steps:
  - play: Slide a tile into the gap by typing its number. Put the tiles in order, with the gap at the end.
    id: easy
    with: {R: 2, C: 3, board: 4 1 3 / 0 2 5}
    until: win
    hints:
      - The 4 belongs under the 1.
      - From the start, slide 4, 1, 2 and 5.
    questions:
      - asked: [which tiles can i move, can i slide diagonally, why will that tile not move]
        reply: >-
          Only a tile just above, below or beside the gap can move. Type its number, and it slides
          in.
      - asked: [what order do they go in, what should it look like at the end, where does the gap go]
        reply: The top row should read 1 2 3. The bottom row should read 4 5, and then the gap.
      - asked: [how do i work it out, is there a trick]
        reply: >-
          Keep the gap going round a block of four squares. That moves three tiles round, and leaves
          the others alone.
  - play: Here only two tiles are the wrong way round. Try this one.
    id: hard
    with: {R: 2, C: 3}
    questions:
      - asked: [why can i not just swap them, can i lift a tile out]
        reply: A tile can only slide into the gap. So to move two tiles round, you must disturb others.
      - asked: [which two are the wrong way round]
        reply: The 4 and the 5. The bottom row should read 4 5, and then the gap.
      - asked: [why do i keep going round in circles, why does it always mess up the others]
        reply: >-
          You are not doing anything wrong. The next steps look at why. Type `done` when you have
          tried enough.
      - asked: [is this one possible, can it be done, how do i work it out]
        reply: >-
          That is the puzzle. Try sliding the tiles round for a while, and type `done` when you have
          tried enough.
  - ask: >-
      Read the tiles like a book, and skip the gap. A pair is out of order if the larger comes first.
      In 1 2 3 5 4 there is one such pair. How many are there in 4 1 3 2 5?
    id: count-pairs
    game: none
    equals: 4
    hints:
      - For each tile, count the smaller tiles that come after it.
      - The 4 comes before three smaller tiles. Now look at the 3.
    mistakes:
      - answer: 2
        say: Count every pair, and not only neighbours.
      - answer: 3
        say: Those are the pairs with the 4 in them. There is one more.
    questions:
      - asked:
          - do the pairs have to be next to each other
          - what does out of order mean
          - what counts as a pair
          - what is a pair
        reply: >-
          Any two tiles make a pair, however far apart. In 3 1 2, the pairs 3 1 and 3 2 are out of
          order.
      - asked: why count pairs out of order
        reply: >-
          It measures how jumbled the tiles are, and it is 0 at the goal. We will see what a slide
          does to it.
      - asked: [what does read like a book mean]
        reply: >-
          Read the top row from left to right, and then the next row. That turns the board into one
          list of numbers.
      - asked: [why skip the gap, does the gap count as a number]
        reply: The gap is not a tile. For now we only care about the order of the tiles.
      - asked: [how do i count them, how do i work it out, can a tile be in more than one pair]
        reply: >-
          Take each number in turn, and count the smaller ones anywhere after it. Add those up. A
          tile may be in several pairs.
      - asked: [why is 5 4 a pair, which pair is out of order in 1 2 3 5 4]
        reply: >-
          In 1 2 3 5 4, the 5 comes before the 4, and 5 is larger. In every other pair, the smaller
          comes first.
  - demo: >-
      Watch that count on a 3 by 3 board. In the formula, x and y are two tiles, with x before y, and
      the gap is 0.
    id: watch
    with: {R: 3, C: 3}
    moves: [7, 5, 4]
    watch: "count(x before y: x > y > 0)"
    questions:
      - asked: [what does x before y mean, what does x > y > 0 mean]
        reply: >-
          It goes through every pair of tiles, where x is read before y. `x > y` picks those that
          are out of order, and `> 0` skips the gap.
      - asked:
          - why did the count not change
          - why did the count go up by 2
          - what is the number beside the board
        reply: >-
          The number counts the pairs that are out of order. Read the tiles before and after each
          slide, and see which pairs have turned round.
  - choose: A tile slides sideways. What happens to the order in which you read the tiles?
    id: sideways
    options: [It stays the same., Two tiles change places.]
    answer: It stays the same.
    hints:
      - We skip the gap when we read.
      - Look at the first move above. Read the tiles before and after it.
    mistakes:
      - answer: Two tiles change places.
        say: The tile changes places with the gap, and we do not read the gap.
    paraphrases:
      a: (does not|not) change|no (change|difference)|nothing [happens|changes]
    questions:
      - asked: [what does sideways mean, how do i work it out]
        reply: >-
          Sideways is left or right, within one row. Write out the tiles before and after such a
          slide, leaving out the gap.
      - asked: [does the gap count, do i read the gap]
        reply: Not on this board. Skip the gap, and read only the tiles.
  - ask: On a board three wide, a tile slides up or down. Over how many other tiles does it jump, in reading order?
    id: jumps-over
    equals: 2
    hints:
      - It moves three places along, as you read.
      - How many places lie between the old one and the new one?
    mistakes:
      - answer: 3
        say: It moves three places. Count only the tiles in between.
    explain: >-
      Each of those two pairs goes into order or out of it. So the count changes by 2, by -2 or not at
      all. It starts at 1, and stays odd.
    questions:
      - asked: [what is reading order, how does a tile jump]
        reply: >-
          Read the top row from left to right, then the next row, and so on. A tile that slides down
          is then read later than some tiles that used to follow it.
      - asked: [what does three wide mean, how do i work it out]
        reply: >-
          Each row has three places. Draw the board, slide one tile down, and write the list before
          and after. Which tiles has it passed?
      - asked: [why does it matter how many it jumps, why count the tiles it jumps over]
        reply: >-
          Each tile that it passes makes one pair turn round. So this tells us how the count of
          pairs can change.
  - demo: >-
      The famous puzzle is 4 by 4. There a tile jumps three others, so we need one more idea. Count the
      gap as a tile, numbered 0. Now every slide swaps two tiles, and any swap turns the count from odd
      to even, or back. Watch the colour under the gap too.
    id: fifteen
    with: {R: 4, C: 4}
    moves: [14, 11]
    watch: "count(x before y: x > y), count(v: v = 0 and r + c is even)"
    explain: >-
      The second number is 1 when the gap is on a light square of a chessboard, and 0 on a dark one.
      Every slide changes that too. So their total stays odd, or stays even.
    questions:
      - asked: [why count the gap now, why is 4 by 4 different]
        reply: >-
          Here a slide up or down changes the old count by an odd number, and a sideways one does
          not. With the gap counted, every slide acts alike.
      - asked: [why does the colour of the gap matter, why add the two numbers]
        reply: >-
          Each slide flips the count between odd and even, and flips the gap's colour too. Two flips
          cancel.
      - asked: [why does any swap change odd to even, why does a swap flip the count]
        reply: >-
          The swapped pair turns round, which changes the count by 1. Each tile between them is in
          two pairs that turn round, which adds an even change.
      - asked: [what are the two numbers, what is the second number]
        reply: >-
          The first counts the pairs out of order, with the gap as 0. The second is 1 when the gap
          is on a light square, and 0 on a dark one.
    lead-up:
      - ask: >-
          On a board four wide, a tile that slides up or down jumps three others. Say that all three of
          those pairs were in order before. By how much does the count of pairs out of order go up?
        id: meet-wider
        game: none
        equals: 3
        hints:
          - Each pair that the tile jumps is turned round.
        explain: That is odd, so on this board the count does not stay odd or stay even.
        questions:
          - asked: [why does it jump three, why three others]
            reply: >-
              A row has four places, so the tile moves four places along as you read. Three tiles
              lie in between.
          - asked: [what does in order mean, which three pairs, how do i work it out]
            reply: >-
              Each pair is the sliding tile with one of the tiles that it jumps. A pair is in order
              if the smaller comes first.
      - ask: >-
          Try counting the gap as a tile, numbered 0. Then 1 2 0 3 has two pairs out of order. Swap the
          0 with the 1, to get 0 2 1 3. How many are there now?
        id: meet-swap
        game: none
        equals: 1
        hints:
          - For each number, count the smaller ones that come after it.
        explain: >-
          Even became odd, and any swap does that or the reverse. The swapped pair turns round, and each
          tile between them is in two more pairs that turn round.
        questions:
          - asked: [which two pairs are out of order, why does 1 2 0 3 have two]
            reply: They are 1 before 0, and 2 before 0.
          - asked: [how do i work it out, does the 0 count]
            reply: >-
              The 0 counts like any other tile now. For each number in 0 2 1 3, count the smaller
              ones after it.
  - prove: >-
      Prove that the 4 by 4 puzzle cannot be solved. The first line says that no two tiles are alike.
      The second adds up the two numbers that you watched. Which pairs x and y should it count?
    id: unsolvable
    with: {R: 4, C: 4}
    theorem: given R = 4 and C = 4; never goal
    provided: |
      invariant: count(x before y: x = y) = 0
      invariant: count(x before y: ___) + count(v: v = 0 and r + c is even) is odd
      qed
    model: |
      invariant: count(x before y: x = y) = 0
      invariant: count(x before y: x > y) + count(v: v = 0 and r + c is even) is odd
      qed
    hints:
      - "invariant: Count the pairs that are out of order. The gap is a tile too."
      - "invariant: x comes before y. Which is the larger, if they are out of order?"
    mistakes:
      - answer: x > y > 0
        say: That skips the gap. On this board, the gap counts as a tile too.
    questions:
      - asked: [why does the gap count, is the gap a tile]
        reply: >-
          With the gap as a tile, every slide is a swap. And every swap flips the count between odd
          and even.
      - asked: [why is it odd, why is the total odd]
        reply: At the start it is 16 + 1. With the tiles in order it would be 15 + 1, which is even.
      - asked: [why must no two tiles be alike, what is the first line for]
        reply: >-
          Swapping two equal tiles would change nothing. The rule about swaps needs them all to
          differ.
      - asked: [why is the count 0, what does x = y mean]
        reply: >-
          The first line counts the pairs of equal tiles. That count is 0, since all the tiles are
          different.
      - asked:
          - what are x and y
          - what does x before y mean
          - how do i write out of order
          - how do i work it out
        reply: >-
          x and y are any two tiles, where x is read earlier than y. After the colon, compare them,
          to say which pairs to count.
      - asked: [how does that prove it cannot be solved]
        reply: >-
          The total starts odd, and every slide keeps it odd. The solved board has an even total, so
          it is never reached.
      - asked: [what is the second count for, why add r + c is even, why v = 0 and r + c is even]
        reply: >-
          It is 1 when the gap is on a light square, and 0 on a dark one. It flips at every slide,
          which cancels the flip in the count of pairs.
    twin:
      prove: >-
        Four tiles stand in a row, as 2 1 3 4, and a move swaps two neighbours. Prove that an even number
        of `moves` never puts them in order.
      id: unsolvable-twin
      game: variants/swap-neighbours.yaml
      theorem: "never all(v: v = i) and moves is even"
      provided: |
        invariant: count(x before y: x = y) = 0
        invariant: count(x before y: ___) + moves is ___
        qed
      model: |
        invariant: count(x before y: x = y) = 0
        invariant: count(x before y: x > y) + moves is odd
        qed
  - predict: Back on 3 by 3, the 6 has just been slid down. Can the second board be put in order?
    id: another
    with: {R: 3, C: 3, board: 2 3 1 / 4 5 6 / 7 8 0}
    moves: [6]
    of: winner
    hints:
      - Count the pairs that are out of order.
      - The goal has none, which is an even number.
    explain: The count is even, so nothing forbids it, and a search finds a way.
    questions:
      - asked:
          - which is the second board
          - which board do i use
          - why are there two boards
          - why did the 6 slide
        reply: The first is before the 6 slid down, and the second is after it. Use the second.
      - asked: [how do i work it out, do i count the gap]
        reply: >-
          On 3 by 3, skip the gap. Count the pairs out of order, and see whether that is odd or
          even. Slides never change which.
