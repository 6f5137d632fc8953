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
    questions:
      - asked: how does a knight move
        reply: >-
          It goes two squares one way and one square sideways, like an L. From a1 it can reach b3 or
          c2.
      - asked: [can i go on a square twice, what are the crosses]
        reply: A cross marks a square that the knight has left. It may not land there again.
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
    questions:
      - asked: [why colour the board, how do the colours help]
        reply: There are too many routes to try. Colours let you say something about every jump at once.
  - demo: Watch the colour under the knight.
    id: watch
    with: {N: 6}
    colouring: (r + c) mod 2
    moves: [b3, d4, f5]
    questions:
      - asked: [why does the knight change colour, why does every jump change colour]
        reply: >-
          A jump is three single steps, and each step changes the colour. Three changes leave it
          changed.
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
    paraphrases:
      a: white|[the] same colo[u]r
      b: black|(other|opposite) colo[u]r
    questions:
      - asked: why are opposite corners the same colour
        reply: They lie on one diagonal, and a diagonal keeps to one colour.
  - prove: >-
      Prove it for the chessboard, with three invariants. The first says that just one square holds
      the knight, K. The second adds the empty squares to the jumps so far. In the third, the count
      should be 1 while the knight is on a light square, and 0 while it is on a dark one.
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
      - Work the number out at the start, where `moves` is 0. How many squares are empty then?
      - On a light square, such as a1, is r + c odd or even?
    mistakes:
      - answer: 64
        say: The knight's own square is not empty.
      - answer: r + c is odd
        say: Those are the dark squares. The knight starts on a1, where r + c is 2.
    questions:
      - asked: [which squares are light, which squares are dark]
        reply: >-
          a1 is light, and there r + c is 2. Each step across or down adds 1, and changes the
          colour.
      - asked: [why is it odd, why is the total odd]
        reply: At the start the knight is on light, and has made no jumps. That is 1 + 0.
      - asked: [why three invariants, why do we need all of them]
        reply: >-
          The first keeps track of the one knight. The second shows how many jumps a tour takes. The
          third ties its colour to the jumps.
      - asked: [why add moves, why add the number of jumps]
        reply: The count alone changes at every jump. So does `moves`, and together the changes cancel.
      - asked: [what does v = k mean, what is v]
        reply: >-
          v is what a square holds. It is K for the knight, 0 for an empty square, and 1 for one
          that has been left.
    lead-up:
      - ask: >-
          In the proof, `moves` is the number of jumps so far, and `count(v: v = 0)` is the number of
          empty squares. On 8 by 8, after 10 jumps, what is `count(v: v = 0) + moves`?
        id: meet-empty
        game: none
        equals: 63
        hints:
          - The knight has stood on 11 squares. How many are still empty?
        mistakes:
          - answer: 53
            say: That is how many are empty. Now add the jumps.
          - answer: 64
            say: The square that the knight started on is not empty either.
        explain: Each jump uses up one empty square, so that total never changes.
      - choose: >-
          Score 1 when the knight is on a light square, and 0 when it is on a dark one. It starts on
          light. Add that score to the number of jumps so far. What is the total like?
        id: meet-score
        game: none
        options: [Always odd., Always even., Odd and even in turn.]
        answer: Always odd.
        hints:
          - At the start it is 1 + 0. After one jump it is 0 + 1. Go on for two more jumps.
        explain: The score and the jumps both flip between odd and even, so their total does not.
        paraphrases:
          c: alternat(es|ing)|flips|switches|swaps
    twin:
      prove: Prove it for a 4 by 4 board. This time count the knight while it is on a dark square.
      id: no-tour-twin
      with: {N: 4}
      theorem: given N = 4; never goal
      provided: |
        invariant: count(v: v = K) = 1
        invariant: count(v: v = 0) + moves = ___
        invariant: count(v: v = K and ___) + moves is even
        qed
      model: |
        invariant: count(v: v = K) = 1
        invariant: count(v: v = 0) + moves = 15
        invariant: count(v: v = K and r + c is odd) + moves is even
        qed
  - predict: A 5 by 5 board needs 24 jumps. Can the knight go from corner to corner there, visiting every square?
    id: five
    with: {N: 5}
    of: winner
    hints:
      - After 24 jumps, which colour is it on?
      - The colours allow it. That alone is no promise, so this is a real guess.
    explain: The colours do not forbid it, and a search finds a route. It takes a route to show that it can be done.
    questions:
      - asked: [why is 5 by 5 different, why does the size matter]
        reply: It has an odd number of squares, so the tour takes an even number of jumps.
