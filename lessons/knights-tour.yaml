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
      - asked: [can i go on a square twice, what are the crosses, can i land on a cross, what does the x mean]
        reply: A cross marks a square that the knight has left. It may not land there again.
      - asked: [can it jump over squares, can i jump over the crosses]
        reply: Only the square where the knight lands matters.
      - asked: [where do i have to finish, which is the bottom right corner, can i end anywhere]
        reply: The last jump must land in the corner opposite the start. On 4 by 4, that is d4.
      - asked: [what is a tour]
        reply: A tour is a route on which the knight stands on every square exactly once.
      - asked: [why do i keep getting stuck, i have no jumps left]
        reply: >-
          Every square that the knight could reach has been used. You can `undo` and try another
          way, or type `done` to go on.
      - asked: [can the knight go backwards, which directions can it jump]
        reply: It may jump in any direction, as long as it makes an L and lands on a new square.
      - asked: [how do i work it out, is there a trick]
        reply: Just try some routes for now. The corners are hard to reach, so keep an eye on them.
      - asked: [what does visit mean]
        reply: >-
          The knight visits a square by standing on it. The squares that it jumps over are not
          visited.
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
    questions:
      - asked: [does the first square count, does the start count as a jump, why is it not 64]
        reply: The first square counts as visited, but the knight does not jump to get there.
      - asked: [does it have to go back to the start]
        reply: It need not go back. It stops when it has stood on every square.
      - asked: [do the squares it jumps over count, how do i work it out]
        reply: >-
          Only a square that it stands on is visited. Try a small case. How many jumps does it take
          to stand on 3 squares?
      - asked: [why count the jumps]
        reply: The number of jumps will tell us something about where the knight can finish.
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
      - asked:
          - what should every jump do
          - what pattern should i do
          - which squares do i colour
          - how do i work it out
        reply: >-
          Compare the square that the knight leaves with the one it lands on. You want one rule
          about their colours that holds for every jump.
      - asked: [why 6 by 6, why is the board a different size]
        reply: >-
          It is small enough to colour, but has too many routes to try by hand. The same idea will
          work on 8 by 8.
      - asked: [how do i colour a square, how do i type the colours]
        reply: >-
          Name some squares and then a colour, as in `b1 a2 dark`. Or type a formula in the row r
          and the column c, such as `r mod 2`.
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
      - asked: [why 63]
        reply: The board has 64 squares, and the first needs no jump. So a whole tour takes 63.
      - asked: [how do i work it out, how can i know without the route, do i have to do all 63 jumps]
        reply: Write down its colour after 1, 2, 3 and 4 jumps, and look for a pattern.
      - asked: [what colour is the last corner, what colour is the finish]
        reply: It is light, like the first corner, since they lie on one diagonal.
      - asked: [does it matter which way it goes, does the route matter]
        reply: >-
          Try a few different jumps from a light square, and see whether they land on different
          colours.
  - prove: >-
      Prove it for the chessboard, with three invariants. The first says that just one square holds
      the knight, K. The second adds the empty squares to the jumps so far. In the third, the count
      should be 1 while the knight is on a light square, and 0 while it is on a dark one.
      Say which squares are light by their row r and column c.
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
      - asked:
          - which squares are light
          - which squares are dark
          - how do i say it is on a light square
          - how do i write light
          - what does light mean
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
      - asked: [how does that prove it is impossible, why does that rule out the tour]
        reply: >-
          A finished tour has no empty squares, which fixes the number of jumps. That number fixes
          the knight's colour, and the last corner has the other colour.
      - asked: [what is K, why a capital K]
        reply: K stands for the knight. `v = K` picks out the square that it is on.
      - asked: [how do i work it out, what number goes in the gap]
        reply: >-
          An invariant must be true at the start, so work it out there. The knight is on a1, and
          `moves` is 0.
    words:
      "[on] [a] (light|white) [square]": r + c is even
      "[on] [a] (dark|black) [square]": r + c is odd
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
        questions:
          - asked: [is the knight's square empty, do crossed squares count as empty]
            reply: A square is empty only if the knight has never stood on it.
          - asked: [how many squares are empty, how do i work it out]
            reply: >-
              Count the squares that the knight has stood on, with its first one. Take those from
              64. Then add the jumps.
          - asked: [what is count, what does count mean]
            reply: >-
              `count(v: ...)` is the number of squares that pass the test after the colon. v is what
              a square holds, which is 0 if it is empty.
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
          c: alternat(es|ing)|flips|switches|swaps|odd [,] even [,] odd [,] [even]
        questions:
          - asked: [what is the score, why score 1 and 0, what is the score for]
            reply: >-
              It turns the knight's colour into a number, so that we can add it to the jumps. It is
              only about the square that the knight is on now.
          - asked: [what does in turn mean]
            reply: It means odd, then even, then odd, and so on.
          - asked: [how do i work it out, what is the total]
            reply: >-
              Write down the score plus the jumps at the start, and again after each of the first
              three jumps.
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
      - asked: [how do i work it out, do i just guess, how am i meant to know]
        reply: >-
          Work out the knight's colour after 24 jumps, and compare it with the far corner. If they
          clash it is impossible, and if not you must guess.
      - asked: [why 24 jumps]
        reply: There are 25 squares, and the first needs no jump.
