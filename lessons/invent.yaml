lesson: invent
title: A game of your own
game: difference
minutes: 25
learnt:
  - To meet a new game, play it, list what a move changes, guess what it keeps, and prove it.
  - At the `oddly>` prompt, `rule`, `table`, `prove` and `save` let you go on inventing.
steps:
  - play: >-
      First, a puzzle that you have not seen. A can holds w white beans and b black ones. A move takes
      out two beans and puts one in. `whites` swaps two whites for a black, `blacks` swaps two blacks for
      a black, and `mixed` swaps one of each for a white. Try to finish with a black bean.
    id: beans
    game: coffee-can
    with: {W: 3, B: 2}
    watch: none
    words:
      1 of each|different [colours|ones]|mix|mixture: mixed
    questions:
      - asked: [why does the last bean always come out the same, why can i not get black]
        reply: That is the puzzle. Write down what each of the three moves does to w, and to b.
  - predict: The can holds {W} white beans and {B} black ones. How many white beans are there at the end?
    id: big-can
    game: coffee-can
    with: {W: 75, B: 150}
    vary: {W: 20..90, B: 20..150}
    of: finally w
    watch: none
    hints:
      - One bean is left at the end, so it is 0 or 1.
      - List what each move does to w.
    mistakes:
      - answer: it depends
        say: It looks that way, with so many choices. But something never changes.
  - ask: Find something about the beans that no move changes.
    id: find-it
    game: coffee-can
    find: invariant
    model: w mod 2
    hints:
      - One of the two counters is much simpler than the other.
      - w changes by 2 or by 0.
    mistakes:
      - answer: w + b
        say: That goes down by 1 at every move. It shows that the game ends, which is useful too.
      - answer: w
        say: "`whites` changes that, but always by the same amount. What does that leave alone?"
      - answer: b mod 2
        say: Every move changes b by 1.
  - prove: Show that an odd number of white beans can never run out.
    id: beans-proof
    game: coffee-can
    theorem: from any board where w is odd; never w = 0
    model: |
      invariant: w is odd
      move whites:
        w' = w - 2
        so w' is odd
      qed
    hints:
      - Your invariant should be true at the start, and false when w is 0.
      - Only one kind of move changes w.
    mistakes:
      - answer: w' = w - 1
        say: "`whites` takes out two whites. `mixed` takes out one, but puts it back."
    questions:
      - asked: [why is only one move in the proof, do i need to check all three moves]
        reply: Every move is checked. One that leaves your invariant's letters alone needs no lines.
    twin:
      prove: Show that an even number of white beans can never come down to just one.
      id: beans-proof-twin
      game: coffee-can
      theorem: from any board where w is even; never w = 1
      model: |
        invariant: w is even
        move whites:
          w' = w - 2
          so w' is even
        qed
  - choose: Now for your own game. A move will take x and y, and put back something that you choose. Most of these choices give the sum a simple secret. Which does not?
    id: good-rules
    options: [xy + 1, x + y + 5, x + 3y]
    answer: xy + 1
    hints:
      - For each, work out how much the sum changes.
      - One changes it by 5, and one by 2y.
    mistakes:
      - answer: x + 3y
        say: That raises the sum by 2y, so the sum keeps its parity.
      - answer: x + y + 5
        say: That raises the sum by 5 as the count drops by 1, so sum + 5count never changes.
    questions:
      - asked: [what is a secret, what makes a good rule]
        reply: >-
          A secret is something that no move changes. It is easiest to find when a move changes the
          sum by a fixed amount, or by a multiple of one number.
      - asked: how do i work out how much the sum changes
        reply: x and y leave the board. So take x + y away from the new number.
  - invent: Make up a rule whose secret you think that you could find. Type `put`, and then what a move writes, in terms of x and y.
    id: mine
    with: {N: 5}
    model: [put x + y + 3]
    hints:
      - A good rule changes the sum in a way that you can describe.
      - Try something like `put x + y + 3`, or `put x + 4y`.
    questions:
      - asked: [what can i put, can i use any rule]
        reply: >-
          Any formula in x and y will do, with plus, minus and times. A simple one is more likely to
          have a secret that you can find.
  - play: Play both sides of your game, and watch how the sum changes. You can add a column of your own, such as `watch sum mod 5`.
    id: try-mine
    game: mine
    with: {N: 5}
    against: human
    watch: sum, count
  - ask: What never changes in your game? If it seems to have no secret, go `back` and change the rule.
    id: my-invariant
    game: mine
    find: invariant
    model: sum + 3count
    hints:
      - Work out how much a move changes the sum, in terms of x and y.
      - If that is a fixed number, balance it with `count`. If it is always a multiple of something, use `mod`.
      - If your rule multiplies, look at `product` instead.
    mistakes:
      - answer: count
        say: That goes down by 1 at every move. But it may be a part of your answer.
    questions:
      - asked: [what if my game has no invariant, does every game have a secret]
        reply: Not every game has a simple one. Type `back` until you reach your rule, and change it.
  - prove: State your secret as a theorem, and prove it. If `sum mod 5` never changed, you would type `always sum mod 5 = initial(sum mod 5)`.
    id: my-theorem
    game: mine
    theorem: ___
    model: |
      theorem: always sum + 3count = initial(sum + 3count)
      invariant: sum + 3count
      move:
        sum' = sum + 3
        count' = count - 1
        so sum' + 3count' = sum + 3count
      qed
    hints:
      - "theorem: Say that your invariant is always equal to its `initial(...)` value."
      - "invariant: Use what you found in the last step."
      - "move: Say what happens to the sum or the product, and then what that means for your invariant."
    mistakes:
      - answer: count' = count
        say: Two numbers leave and one arrives, so the count drops by 1.
  - reflect: Write your game as a puzzle for a friend, so that it does not give the secret away.
    id: for-a-friend
