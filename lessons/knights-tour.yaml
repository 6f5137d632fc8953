lesson: knights-tour
title: The knight's tour
game: knights-tour
minutes: 20
learnt:
  - A knight changes the colour of its square with every jump.
  - So the colour that it stands on says whether it has made an odd or an even number of jumps.
steps:
  - play: >-
      The knight must visit every square once, and finish in the bottom right corner. Type the square
      that it jumps to, such as `b3`. Squares that it has left are crossed out.
    id: try-it
    with: {N: 4}
  - ask: An 8 by 8 board has 64 squares, and the knight starts on one of them. How many jumps does it need to visit them all?
    id: jumps
    game: none
    equals: 63
    hints:
      - Each jump visits one new square.
      - The first square needs no jump.
    mistakes:
      - answer: 64
        say: The knight is on the first square already, before any jump.
  - colour: Find a colouring which shows that the tour is impossible on a 6 by 6 board. What would you like every jump to do?
    id: colour-it
    with: {N: 6}
    model: (r + c) mod 2
    hints:
      - It would help if every jump went from one colour to the other.
      - A jump changes r + c by 1 or by 3.
      - Try the colours of a chessboard.
  - demo: Watch the colour under the knight.
    id: watch
    with: {N: 6}
    colouring: (r + c) mod 2
    moves: [b3, d4, f5]
  - choose: The knight starts on a light square. Where is it after 63 jumps?
    id: after-63
    game: none
    options: [On a light square., On a dark square., It depends on its route.]
    answer: On a dark square.
    hints:
      - After 1 jump it is on dark, and after 2 on light.
      - Is 63 odd or even?
    mistakes:
      - answer: It depends on its route.
        say: Every jump changes the colour, whichever way it goes.
      - answer: On a light square.
        say: That is where it is after an even number of jumps.
    explain: But opposite corners have the same colour. So the 63rd jump cannot land there.
  - prove: >-
      Prove it for the chessboard. There is one knight, K, and each jump uses up one empty square. The
      last line should count 1 while the knight is on a light square, and 0 while it is on a dark one.
    id: no-tour
    with: {N: 8}
    theorem: given N = 8; never goal
    provided: |
      invariant: count(v: v = K) = 1
      invariant: count(v: v = 0) + moves = ___
      invariant: count(v: v = K and ___) + moves is odd
      qed
    model: |
      invariant: count(v: v = K) = 1
      invariant: count(v: v = 0) + moves = 63
      invariant: count(v: v = K and r + c is even) + moves is odd
      qed
    hints:
      - "invariant: For the number, work it out at the start, where `moves` is 0."
      - "invariant: At the start 63 squares are empty. On a light square, such as a1, what is true of r + c?"
  - predict: A 5 by 5 board needs 24 jumps. Can the knight go from corner to corner there, visiting every square?
    id: five
    with: {N: 5}
    of: winner
    hints:
      - After 24 jumps, which colour is it on?
      - The colours allow it. That alone is no promise, so this is a real guess.
    explain: The colours do not forbid it, and a search finds a route. It takes a route to show that it can be done.
