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
      - asked: [can they be in the same row, can they be in the same column, can i go next to a bishop]
        reply: Bishops may share a row or a column. Only sharing a diagonal is forbidden.
      - asked: [whose bishops are whose, which bishops are mine, do my own bishops count]
        reply: The bishops belong to nobody. A new one must keep off the diagonals of all of them.
      - asked: [can i move a bishop, can i take a bishop]
        reply: Once placed, a bishop stays there. Each move adds a new one.
      - asked: [what does share a diagonal mean]
        reply: >-
          Two squares share a diagonal if one slanting line runs through both, as with a1, b2 and
          c3.
      - asked: [why does the computer always win, why do i keep losing]
        reply: It has a plan, which the next steps show. Watch where it answers each of your moves.
  - demo: Here the second player has a plan. Can you see it?
    id: plan
    with: {N: 6}
    moves: [a1, f1, c2, d2]
    questions:
      - asked: [what is the plan, what am i looking for, which moves are the second player's]
        reply: >-
          The second player put bishops on f1 and d2. Compare each with the move just before it.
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
        sym[m]etric[al] |
        sym[m]etry |
        same row |
        other side |
        other end of the [same] row
      b: rotat(es|ing|ed|ion)|half [a] turn|[mirror(s|ing|ed)] through the (centre|center)
    questions:
      - asked: [where is the mirror, what is a mirror image]
        reply: Imagine folding the board in half. Two squares that land on each other are mirror images.
      - asked: [what does through the centre mean, what is the difference between a and b]
        reply: >-
          A mirror down the middle swaps left and right. Copying through the centre swaps top and
          bottom as well, like a half turn.
      - asked: [which way is the middle, what does down the middle mean]
        reply: >-
          It is the line from top to bottom between the left half of the board and the right half.
  - ask: On an 8 by 8 board, number the columns from 1 to 8. The first player uses column number b. Which column does the mirror give? Give a formula with b in it.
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
    questions:
      - asked: [what does formula in b mean, what is b, is b the second column]
        reply: >-
          Here b is not the column with that letter. It stands for any column number from 1 to 8.
          Your answer should have b in it, as `b + 2` does.
      - asked: [how do i work it out, what does the mirror give mean]
        reply: >-
          Fold the board down the middle, and see which column lands on column 1, on 2 and on 3.
          Look for one rule that fits them all.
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
      - asked: [what is its own copy, what is the copy]
        reply: >-
          It is the bishop that the second player puts on the mirror image of the first player's
          square.
      - asked: [what does attack mean, why does attacking matter]
        reply: >-
          A bishop attacks the squares on its diagonals. If it attacked the square of its copy, the
          copy would not be allowed.
      - asked: [why can an old bishop not attack it, what about the other bishops]
        reply: >-
          The board was its own mirror image. So if an older bishop attacked your square, its copy
          would attack the square that they just used.
      - asked: [what if they go in the middle]
        reply: >-
          With an even side there is no middle column. The mirror runs between two columns, so every
          square has a different one as its image.
      - asked: [how do i work it out, where is the copy]
        reply: >-
          Picture a bishop and its mirror image. Which line of the board are they both on, and does
          a bishop attack along it?
  - play: Now you are the second player. Win with the mirror.
    id: win
    with: {N: 4}
    as: Second
    until: win
    hints:
      - Answer in the same row.
      - Column a goes with d, and b with c.
    questions:
      - asked: [how do i mirror, where do i put mine, how do i copy their move, how do i work it out]
        reply: >-
          Stay in the row that they used. Go as far from the right edge as they are from the left.
      - asked: [why am i second, can i go first]
        reply: Copying needs a move to copy, so the mirror is a plan for the second player.
  - prove: >-
      Prove that the mirror wins on every board with an even side. The `strategy` line says that after
      each of your moves, every square matches its mirror image. The first player picks row a and
      column b. Your reply keeps their row, which is written `a = a`. Give your column, as a formula in
      N and their column b.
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
      - answer: 1
        say: Your column depends on theirs, so it needs a formula with b in it.
      - answer: b
        say: That is the square that they have just taken. You want its mirror image.
    questions:
      - asked: [why must the side be even, what about an odd board]
        reply: >-
          An odd board has a middle column, which is its own mirror image. A move there cannot be
          copied.
      - asked: [what does a = a mean, why is it a = a, why a = a]
        reply: >-
          On the left is the row of your reply, and on the right is the row that they chose. So you
          stay in their row.
      - asked: [what does reply with mean, what are a and b, what do i put for b, how do i work it out]
        reply: >-
          `reply with` gives your move. Before each `=`, a is your row and b is your column. After
          it, a and b are the row and column that they just chose.
      - asked: [what is N + 1 - c, why N + 1 - c, what does the strategy line mean]
        reply: >-
          Column N + 1 - c is the mirror image of column c. So the line says that each square holds
          the same as its mirror image.
      - asked: [what is the first line for, why v = 0 or v = 1]
        reply: It says that each square is empty, which is 0, or holds a bishop, which is 1.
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
        questions:
          - asked: [what is N, what does N by N mean]
            reply: >-
              The board has N rows and N columns. N stands for any size, so your formula must have N
              in it.
          - asked: [where did the 9 come from, why was it 9 - b, how do i work it out]
            reply: >-
              On 8 by 8, the first and last columns are 1 and 8, which add up to 9. So does every
              other mirror pair.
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
          b: sym[m]etric[al]|sym[m]etry|same on (both sides|each side)|mirrored|reflect(ed|ion)|(both|the 2) (sides|halves) (match|are the same)
        questions:
          - asked: [what is v, what does v = cell mean, how do i work it out]
            reply: >-
              v is what stands on the square in row r and column c. The formula compares it with
              what stands on another square.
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
      - asked: [how can i mirror if i go first, why take the middle, how do i work it out]
        reply: Copying needs two halves that match. See whether your first move can make them.
      - asked:
          - can i take two with a gap between
          - do the pins have to be next to each other
          - do the pins move together
        reply: >-
          Two pins must be side by side, with no gap between them. Pins do not close up when one
          falls.
      - asked: [how many pins can i knock down, can i take three pins, do i have to take from the end]
        reply: You may knock down one pin, or two side by side, anywhere in the row.
      - asked: [what is a pin, what are the dots]
        reply: A pin is a skittle, as in bowling. Each `●` is one that is still standing.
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
      - asked: [what is a ring, are the first and last pins next to each other, what is a daisy]
        reply: >-
          The pins stand in a circle, so the last is next to the first. You still knock down one, or
          two side by side.
      - asked: [how do i work it out, does the number of pins matter]
        reply: >-
          Picture what is left after the first move. You have just played a game of that shape.
      - asked: [who goes first, who is first]
        reply: >-
          The player called First does. Say whether First or Second wins, if both play as well as
          they can.
      - asked: [can i still mirror in a circle, does the mirror work on a ring]
        reply: The mirror needs two matching rows. Think which player gets the chance to make them.
