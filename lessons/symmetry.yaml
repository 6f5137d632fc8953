lesson: symmetry
title: Winning with a mirror
game: bishops
minutes: 25
learnt:
  - If you can always copy the other player's move in a mirror, you never run out of moves.
  - The mirror must be chosen so that a move never spoils its own copy.
steps:
  - play: >-
      Take turns to place a bishop, by naming a square. It may not share a diagonal with another.
      Whoever cannot move, loses. You go first.
    id: first
    with: {N: 4}
    against: perfect
    questions:
      - asked: [how does a bishop attack, why can i not go there]
        reply: >-
          A bishop attacks along both of its diagonals, however far. You may not put one on a square
          that is attacked.
  - demo: Here the second player has a plan. Can you see it?
    id: plan
    with: {N: 6}
    moves: [a1, f1, c2, d2]
  - choose: What is the second player doing?
    id: see-it
    options:
      - Copying each move in a mirror down the middle.
      - Copying each move through the centre of the board.
      - Playing next to the last bishop.
    answer: Copying each move in a mirror down the middle.
    hints:
      - Compare a1 with f1, and c2 with d2.
      - Each answer is in the same row.
    mistakes:
      - answer: Copying each move through the centre of the board.
        say: Then a1 would be answered by f6, which is on its diagonal.
      - answer: Playing next to the last bishop.
        say: That fits c2 and d2, but a1 and f1 are far apart.
    paraphrases:
      a: >
        mirror(s|ing|ed) |
        reflect(s|ing|ed|ion) |
        left (and|to) right |
        other side of the [same] row
      b: rotat(es|ing|ed|ion)|half [a] turn|[mirror(s|ing|ed)] through the (centre|center)
    questions:
      - asked: [where is the mirror, what is a mirror image]
        reply: Imagine folding the board in half. Two squares that land on each other are mirror images.
  - ask: On an 8 by 8 board, number the columns from 1 to 8. The first player uses column number b. Which column does the mirror give? Give a formula in b.
    id: formula
    game: none
    equals: 9 - b
    hints:
      - Column 1 goes to column 8, and 2 goes to 7.
      - What do the two numbers always add up to?
    mistakes:
      - answer: 8 - b
        say: Try b = 1. The answer should be column 8.
    words:
      "[their] column [number]": b
  - choose: Why does the new bishop never attack the square of its own copy?
    id: why-safe
    options:
      - They are different squares of one row, so they share no diagonal.
      - They are always far apart.
    answer: They are different squares of one row, so they share no diagonal.
    hints:
      - c2 and d2 were side by side.
      - Can a bishop move along a row?
    mistakes:
      - answer: They are always far apart.
        say: c2 and d2 were side by side. And a bishop attacks from far away too.
    explain: >-
      No older bishop attacks that square either. If one did, its own copy would attack the square
      that the first player has just used.
    paraphrases:
      a: >
        same row |
        not [on] [a|the] [same] diagonal |
        (only|just) (attack|move|go)[s] diagonal[ly]
    questions:
      - asked: [why does copying win, why does the second player never run out of moves]
        reply: >-
          After each copy the board matches its mirror image. So if a square was free for the first
          player, its image was free too.
      - asked: why not copy through the centre
        reply: A corner and the opposite corner share a diagonal. So that copy is not always allowed.
  - play: Now you are the second player. Win with the mirror.
    id: win
    with: {N: 4}
    as: Second
    until: win
    hints:
      - Answer in the same row.
      - Column a goes with d, and b with c.
  - prove: >-
      Prove that the mirror wins on every board with an even side. The `strategy` line says that after
      each of your moves, every square matches its mirror image. The first player picks row a and
      column b. Give your reply.
    id: mirror-wins
    with: {N: 4}
    theorem: given N is even; Second wins
    provided: |
      invariant: all(v: v = 0 or v = 1)
      strategy: all(v: v = cell(r, N + 1 - c))
      reply with a = a, b = ___
      qed
    model: |
      invariant: all(v: v = 0 or v = 1)
      strategy: all(v: v = cell(r, N + 1 - c))
      reply with a = a, b = N + 1 - b
      qed
    hints:
      - On the 8 by 8 board it was 9 - b.
      - Column 1 goes to column N. What do a column and its mirror image add up to?
    mistakes:
      - answer: 9 - b
        say: That is right when N is 8. Use N, to cover every size.
      - answer: N - b
        say: Try b = 1. The answer should be column N.
    questions:
      - asked: [why must the side be even, what about an odd board]
        reply: >-
          An odd board has a middle column, which is its own mirror image. A move there cannot be
          copied.
      - asked: what does a = a mean
        reply: >-
          On the left is the row of your reply, and on the right is the row that they chose. So you
          stay in their row.
    lead-up:
      - ask: Now the board is N by N. Which column is the mirror image of column b? Give a formula in N and b.
        id: meet-any-size
        game: none
        equals: N + 1 - b
        hints:
          - On 8 by 8 it was 9 - b. On 4 by 4, column 1 goes to 4, and 2 goes to 3.
        mistakes:
          - answer: N - b
            say: Try b = 1. The answer should be column N.
        words:
          "[their] column [number]": b
          (size|width) [of the board]: N
      - choose: >-
          `cell(r, c)` is what stands in row r and column c, which is 1 for a bishop and 0 for none. What
          does `all(v: v = cell(r, N + 1 - c))` say about the board?
        id: meet-strategy
        game: none
        options:
          - Every square holds a bishop.
          - Every square matches its mirror image.
          - Every row is the same.
        answer: Every square matches its mirror image.
        hints:
          - v is what stands in row r and column c. Where is the square that it is compared with?
        explain: In a proof, `strategy:` names what you will make true again with each of your moves.
        paraphrases:
          b: symmetric[al]|symmetry|mirrored|reflect(ed|ion)|(both|the 2) (sides|halves) (match|are the same)
    twin:
      prove: >-
        Now players take turns to put a coin on one of N places in a row, and whoever cannot, loses. The
        places are numbered by i, and the first player picks place k. Prove that the mirror wins.
      id: mirror-wins-twin
      game: variants/row-of-coins.yaml
      theorem: given N is even; Second wins
      provided: |
        invariant: all(v: v = 0 or v = 1)
        strategy: all(v: v = cell(N + 1 - i))
        reply with k = ___
        qed
      model: |
        invariant: all(v: v = 0 or v = 1)
        strategy: all(v: v = cell(N + 1 - i))
        reply with k = N + 1 - k
        qed
  - play: >-
      A new game. Knock down one pin, as in `5`, or two that stand side by side, as in `4 5`. Whoever
      knocks down the last wins. You go first. Can you make a mirror?
    id: pins
    game: kayles
    with: {N: 9}
    until: win
    hints:
      - Leave two rows of the same length.
      - Knock down pin 5. Then answer pin p with pin 10 - p.
    questions:
      - asked: [how can i mirror if i go first, why take the middle]
        reply: Copying needs two halves that match. See whether your first move can make them.
  - predict: The pins now stand in a ring of {N}, like the petals of a daisy. Who wins?
    id: daisy
    game: daisy
    with: {N: 12}
    vary: {N: 5..12}
    of: winner
    hints:
      - Any first move turns the ring into a row.
      - Who wins a row, and whose turn is it then?
    explain: The first move leaves a row, and the second player splits that into two equal rows.
    questions:
      - asked: why is a ring different from a row
        reply: A ring has no middle to take. See what shape is left after one move.
