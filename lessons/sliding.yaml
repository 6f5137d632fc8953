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
  - demo: >-
      Watch that count on a 3 by 3 board. In the formula, x and y are two tiles, with x before y, and
      the gap is 0.
    id: watch
    with: {R: 3, C: 3}
    moves: [7, 5, 4]
    watch: "count(x before y: x > y > 0)"
  - choose: A tile slides sideways. What happens to the order in which you read the tiles?
    id: sideways
    options: [It stays the same., Two tiles change places.]
    answer: It stays the same.
    hints:
      - We skip the gap when we read.
      - Look at the first move above. Read the tiles before and after it.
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
  - predict: Can this board be put in order?
    id: another
    with: {R: 3, C: 3, board: 2 3 1 / 4 5 6 / 7 8 0}
    moves: [6]
    of: winner
    hints:
      - Count the pairs that are out of order.
      - The goal has none, which is an even number.
    explain: >-
      The count is even, and a search finds a way. On the famous 4 by 4 board, a tile jumps three
      others, so there you must add the row of the gap to the count.
