lesson: lamps
title: Coins and lamps
game: flip-lines
minutes: 25
learnt:
  - Look for a set of places of which every move touches an even number.
  - The number of tails in such a set stays odd, or stays even.
steps:
  - play: >-
      One coin shows tails. `row 2` turns over the whole second row, and `column b` the whole second
      column. Try to make them all heads.
    id: try-it
    with: {N: 3}
    questions:
      - asked: can i turn just one coin
        reply: No. A move turns a whole row, or a whole column.
      - asked: [what are h and t, which one is tails]
        reply: H is a coin that shows heads, and T is one that shows tails.
      - asked: [can i flip a diagonal, can i turn half a row]
        reply: >-
          A move turns one whole row, which runs across, or one whole column, which runs down.
      - asked: [what does turn over mean, what happens when i turn a row]
        reply: Every head in that line becomes a tail, and every tail becomes a head.
      - asked: [why is there always a tail left, why do i keep making more tails, how do i work it out]
        reply: >-
          Mending one coin turns the others in its line too. Whether you can get round that is the
          puzzle. Type `done` when you have tried enough.
      - asked: [can i flip the same row again, how many moves do i get]
        reply: >-
          You may turn any row or column, as often as you like. Turning one twice puts it back.
      - asked: [which way is a column, which way is a row]
        reply: A row runs across, and has a number. A column runs down, and has a letter.
  - ask: On a 4 by 4 board, a row has 1 tail and 3 heads. You turn it over. By how much does the number of tails go up?
    id: change
    game: none
    equals: 2
    hints:
      - How many tails does the row have afterwards?
      - It goes from 1 to 3.
    mistakes:
      - answer: 3
        say: Three heads become tails, but the one tail becomes a head.
    explain: Turning an even number of coins changes the tails by an even number. So on 4 by 4, one tail never becomes none.
    questions:
      - asked: [why does it change by an even number, why does one tail never go away]
        reply: >-
          Each turned coin adds a tail or takes one away. Four such changes make -4, -2, 0, 2 or 4,
          so an odd number of tails stays odd.
      - asked: [how do i work it out, do all four coins turn over]
        reply: >-
          Write down T H H H, and turn all four coins. Count the tails before and after, and find
          the difference.
      - asked: [why 4 by 4 now, why is the board bigger]
        reply: >-
          Its rows have an even number of coins, which makes it an easier case. We will come back to
          3 by 3.
      - asked: [why does it matter how many tails, why count the tails]
        reply: All heads means 0 tails. So we want to know how a move can change that number.
      - asked: [what does go up mean]
        reply: It is the number of tails afterwards, take away the number before.
  - colour: >-
      On 3 by 3 that fails, since a move turns three coins. So count only some of the coins. Colour
      those dark, so that every row and every column has an even number of them.
    id: choose-coins
    with: {N: 3}
    model: a1 b1 a2 b2 dark
    hints:
      - Zero is an even number too.
      - The tail at a1 must be dark. Then its row needs another dark coin, and so does its column.
      - Try the four corners of a rectangle.
    explain: Every move turns two of your coins, or none. They start with one tail, so they always have an odd number.
    questions:
      - asked: why does it fail on 3 by 3
        reply: Turning three coins changes the tails by an odd number, so their total does not stay odd.
      - asked: [why only count some of the coins, why an even number in each row, why even]
        reply: >-
          If every move turns an even number of your coins, then the tails among them stay odd, or
          stay even.
      - asked: why must a1 be dark
        reply: Your coins must start with an odd number of tails, and a1 is the only tail.
      - asked: [what does colouring a coin do, what does dark mean here, does dark mean tails]
        reply: >-
          Dark only marks the coins that you will count. It does not turn them, and a dark coin may
          show heads or tails.
      - asked: [how do i colour a coin, how do i type the dark ones]
        reply: Name the coins and then the colour, as in `a1 c3 dark`.
      - asked: [can a row have no dark coins, can i leave a row blank]
        reply: 0 is an even number, so each row and column may have 0 dark coins or 2.
      - asked: [how many should i colour, which coins do i colour, how do i work it out]
        reply: >-
          Start with the tail. Then add dark coins until no row or column has an odd number of them.
  - demo: Watch the tails on the four dark squares.
    id: watch
    with: {N: 3}
    colouring: r <= 2 and c <= 2
    moves: [row 1, column b, row 3]
    questions:
      - asked: [why those four squares, why only watch the dark ones]
        reply: >-
          Every row and column has two of them, or none. So the number of tails on them stays odd.
      - asked: [why did row 3 change nothing]
        reply: Row 3 has no dark squares, so turning it leaves their tails alone.
  - prove: >-
      Prove it for a board of any size. `cell(1, 2)` is the coin in row 1 and column 2, and is 0 for H
      or 1 for T. Add up four such cells, to count the tails in the top left corner.
    id: never-heads
    with: {N: 3}
    theorem: never goal
    provided: |
      invariant: all(v: v = H or v = T)
      invariant: ___ is odd
      qed
    model: |
      invariant: all(v: v = H or v = T)
      invariant: cell(1, 1) + cell(1, 2) + cell(2, 1) + cell(2, 2) is odd
      qed
    hints:
      - "invariant: Add up the four coins in the top left corner."
      - "invariant: The sum begins `cell(1, 1) + cell(1, 2)`. Now add the two coins below those."
    questions:
      - asked: [why is it odd, why is the total odd]
        reply: >-
          The four coins start with one tail, and a move turns two of them or none. All heads would
          make 0, which is even.
      - asked: [why do four coins settle the whole board, what about the other coins]
        reply: >-
          All heads needs these four to be heads too. If they never can be, the others do not
          matter.
      - asked: [what is the first line for, why say every coin is h or t]
        reply: H and T stand for 0 and 1. That line says that a coin never holds any other number.
      - asked:
          - which four cells
          - what is the top left corner
          - how do i write the four coins
          - how do i work it out
        reply: >-
          They are the coins in the first two rows and the first two columns. Write each as
          `cell(row, column)`, with `+` between.
      - asked: [why does it work for any size]
        reply: However big the board is, a row or a column holds two of these four coins, or none.
      - asked: [why add them up, why add the cells]
        reply: A tail is 1 and a head is 0, so their total is the number of tails among them.
      - asked: [why the top left, why that corner]
        reply: The one tail starts there, so those coins begin with an odd number of tails.
    words:
      a1: cell(1, 1)
      b1: cell(1, 2)
      a2: cell(2, 1)
      b2: cell(2, 2)
    lead-up:
      - choose: >-
          A proof names a coin by its row and then its column, so `cell(1, 3)` is the coin on c1. Which
          coin is `cell(2, 1)`?
        id: meet-cell
        game: none
        options: [The coin on a2., The coin on b1., The coin on b2.]
        answer: The coin on a2.
        hints:
          - It is in row 2 and column 1. Column 1 has the letter a.
        questions:
          - asked:
              - which number is the row
              - which comes first in cell
              - why is it the other way round
              - how do i work it out
            reply: >-
              In `cell`, the row comes first and then the column. A name such as c1 is the other way
              round, with the column's letter first.
      - ask: Heads counts as 0, and tails as 1. Four coins show T, H, T and T. What do they add up to?
        id: meet-tails
        game: none
        equals: 3
        hints:
          - Write a 1 for each T and a 0 for each H.
        explain: So adding up some coins counts their tails.
        questions:
          - asked: [why is heads 0 and tails 1, how can you add coins, how do i work it out]
            reply: >-
              We give each coin a number, so that a total counts the tails. Each tail adds 1, and
              each head adds nothing.
    twin:
      prove: Any rectangle with a corner on a1 will do. Prove it again, with the four cells in rows 1 and 2 and columns 1 and 3.
      id: never-heads-twin
      with: {N: 3}
      theorem: given N = 3; never goal
      provided: |
        invariant: all(v: v = H or v = T)
        invariant: ___ is odd
        qed
      model: |
        invariant: all(v: v = H or v = T)
        invariant: cell(1, 1) + cell(1, 3) + cell(2, 1) + cell(2, 3) is odd
        qed
  - play: Now for lamps. Pressing one, such as `b2`, switches it and its neighbours. Put them all out.
    id: three-lamps
    game: lights
    with: {N: 3}
    until: win
    hints:
      - Pressing a lamp twice undoes it, and the order does not matter.
      - To put out a lamp in the top row, press the one below it.
      - From the start, press a1, c1, c2, a3 and b3.
    questions:
      - asked: [how do i work out which ones to press, is there a method, how do i work it out]
        reply: >-
          Put out the top row by pressing the lamps below it, then the next row, and so on. If some
          stay lit at the bottom, start again with other presses in the top row.
      - asked: [which lamps are neighbours, do diagonal lamps switch, why did other lamps change]
        reply: >-
          A press switches that lamp and those above, below and beside it. Diagonal ones stay as
          they are.
      - asked: why does the order not matter
        reply: Each lamp only cares how many times it is switched, and not when.
      - asked: [does it wrap round the edge, what happens if i press a corner]
        reply: >-
          Nothing wraps round. A corner has just two neighbours, so pressing it switches three
          lamps.
      - asked: [can i press a lamp that is off, can i press the same one twice]
        reply: You may press any lamp, as often as you like. A second press undoes the first.
      - asked: [what does put them out mean, what does switch mean]
        reply: A lamp is out when it is off. Switching turns a lit lamp off, and an unlit lamp on.
      - asked: [what is a press, what does pressing do]
        reply: >-
          You press a lamp by typing its name. That switches it, and the lamps above, below and
          beside it.
  - predict: On a 4 by 4 board, one corner is lit. Can all the lamps be put out?
    id: four-lamps
    game: lights
    with: {N: 4}
    of: winner
    hints:
      - It worked on 3 by 3.
      - Is there a set of lamps of which every press switches an even number?
    questions:
      - asked: [how am i meant to know, do i just guess, how do i work it out]
        reply: A guess is fine, and a wrong one costs nothing. The next step finds the reason.
  - colour: Show why. Colour a1 and some other lamps dark, so that every press switches an even number of dark lamps.
    id: quiet-lamps
    game: lights
    with: {N: 4}
    model: a1 a2 b2 a3 c3 b4 c4 d4 dark
    hints:
      - Make a1 dark, and leave the rest of the top row light. Pressing a1 switches a1, b1 and a2. What must a2 be?
      - In the same way, each press in the top row tells you the colour of the lamp below it. Then do the next row.
      - The dark lamps of the first three rows are a1, a2, b2, a3 and c3.
    explain: The number of lit lamps among the dark ones starts at 1, and stays odd. So they are never all out.
    questions:
      - asked: [why an even number, why does it have to be even, why does that show it is impossible]
        reply: >-
          Then the number of lit lamps on your dark squares stays odd, or stays even. All out would
          be 0.
      - asked:
          - how do i know which lamps to colour
          - where do i start
          - how many lamps do i colour
          - how do i work it out
        reply: >-
          Work down from the top. Each press in one row needs an even number of dark lamps, and that
          settles the lamp below it.
      - asked: [does dark mean off, what does colouring a lamp do]
        reply: No lamp is switched by colouring it. Dark only marks the lamps that you will count.
      - asked: [why must a1 be dark]
        reply: a1 is the only lit lamp. With it, your dark lamps start with an odd number lit.
