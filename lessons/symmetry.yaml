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
  - ask: On an 8 by 8 board, the first player uses column b. Which column does the mirror give? Columns count from 1, so give a formula in b.
    id: formula
    game: none
    equals: 9 - b
    hints:
      - Column 1 goes to column 8, and 2 goes to 7.
      - What do the two numbers always add up to?
    mistakes:
      - answer: 8 - b
        say: Try b = 1. The answer should be column 8.
  - choose: Why does the new bishop never attack the square of its own copy?
    id: why-safe
    options:
      - They are different squares of one row, so they share no diagonal.
      - They are always far apart.
    answer: They are different squares of one row, so they share no diagonal.
    hints:
      - c2 and d2 were side by side.
      - Can a bishop move along a row?
    explain: >-
      No older bishop attacks that square either. If one did, its own copy would attack the square
      that the first player has just used.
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
