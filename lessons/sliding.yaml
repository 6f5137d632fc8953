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
  - play: Here only two tiles are the wrong way round. Try this one.
    id: hard
    with: {R: 2, C: 3}
    questions:
      - asked: [why can i not just swap them, can i lift a tile out]
        reply: A tile can only slide into the gap. So to move two tiles round, you must disturb others.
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
      - asked: [do the pairs have to be next to each other, what does out of order mean]
        reply: >-
          Any two tiles make a pair, however far apart. In 3 1 2, the pairs 3 1 and 3 2 are out of
          order.
      - asked: why count pairs out of order
        reply: >-
          It measures how jumbled the tiles are, and it is 0 at the goal. We will see what a slide
          does to it.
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
