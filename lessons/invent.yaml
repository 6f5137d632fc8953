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
      - asked:
          - why does the last bean always come out the same
          - why can i not get black
          - how do i finish with a black bean
        reply: That is the puzzle. Write down what each of the three moves does to w, and to b.
      - asked:
          - what does each move do
          - why did a black bean appear
          - where do the new beans come from
          - why did b go up
          - why did w go down
        reply: >-
          There are spare beans beside the can. `whites` takes 2 from w and adds 1 to b. `blacks`
          and `mixed` each leave w as it was, and take 1 from b.
      - asked: [why did mixed not change the whites, why does blacks only take one]
        reply: >-
          Two beans come out, and one goes back in. `mixed` puts the white back, and `blacks` puts
          one black back.
      - asked: [why can i not do whites, when does it finish]
        reply: A move needs its two beans to be in the can. Play ends when only one bean is left.
      - asked: [what is a can, do i get to choose the beans]
        reply: >-
          The can is just a tin that holds the beans. You choose which two come out, by typing
          `whites`, `blacks` or `mixed`.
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
    questions:
      - asked: [how can i tell without playing, do i have to do all the moves, does the order matter]
        reply: >-
          There is no need to play it out. See how each kind of move changes w, and think where that
          can lead.
      - asked: [when is the end, how many beans are left at the end]
        reply: >-
          Each move leaves one bean fewer, so play ends with a single bean. The question is whether
          it is white.
      - asked: [do the black beans matter, why do the blacks not matter, what about the black ones]
        reply: Try a small can with more blacks or fewer, and watch w.
        later: >-
          Only `whites` changes w, and always by 2. So the blacks cannot change whether w is odd.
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
    questions:
      - asked: [how can anything stay the same if both change, do i type a formula, should i use w or b]
        reply: >-
          Write a formula with w or b, or both. A number can change while something about it, such
          as a remainder, stays the same.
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
      - asked: [what lines do i need, what do i write for whites]
        reply: >-
          Begin with `invariant:` and a claim about w. For a move that changes w, write `w'` using
          w, and say why the claim still holds.
      - asked: [why is only one move in the proof, do i need to check all three moves]
        reply: Every move is checked. One that leaves your invariant's letters alone needs no lines.
      - asked: what does run out mean
        reply: It means that no white beans are left, so w = 0.
      - asked: why can an odd number not reach 0
        reply: Try taking whites out of 7, in the only way that the moves allow.
        later: Whites go two at a time, so an odd number stays odd, and 0 is even.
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
      - asked: [how do i work out how much the sum changes, how do i know which has a secret]
        reply: x and y leave the board. So take x + y away from the new number.
      - asked: [what is a secret, what makes a good rule, what does a simple secret mean]
        reply: >-
          A secret is something that no move changes. It is easiest to find when a move changes the
          sum by a fixed amount, or by a multiple of one number.
      - asked: [what does put back mean, what are x and y, what do the options mean]
        reply: >-
          As in the difference game, a move crosses out two numbers, x and y, and writes a new one.
          Each option is a rule for that number: with 2 and 4, `x + 3y` writes 14.
  - invent: Make up a rule whose secret you think that you could find. Type `put`, and then what a move writes, in terms of x and y.
    id: mine
    with: {N: 5}
    model: [put x + y + 3]
    hints:
      - A good rule changes the sum in a way that you can describe.
      - Try something like `put x + y + 3`, or `put x + 4y`.
    questions:
      - asked:
          - what can i put
          - can i use any rule
          - what sort of rule should i make
          - what is a good rule
          - can i divide
        reply: >-
          Any formula in x and y will do, with plus, minus and times. A simple one is more likely to
          have a secret that you can find.
      - asked: [why do i type put, how do i type my rule, what does in terms of x and y mean]
        reply: >-
          `put` says what a move writes in place of the two numbers x and y. For example, `put x + y
          + 7` turns 2 and 3 into 12.
      - asked: [do i have to use both x and y, can i use squares or times]
        reply: >-
          You may use either or both, with powers too. Adding a fixed number to x + y is a good
          first try.
      - asked: ["what does take x, y mean", do i change the take line]
        reply: >-
          It says that a move crosses out two numbers, called x and y. Leave it as it is, and change
          only `put`.
  - play: Play both sides of your game, and watch how the sum changes. You can add a column of your own, such as `watch sum mod 5`.
    id: try-mine
    game: mine
    with: {N: 5}
    against: human
    watch: sum, count
    questions:
      - asked: [what does play both sides mean, who am i playing against, who wins my game]
        reply: >-
          You type the moves for both players. Who wins does not matter here: you are looking for a
          pattern.
      - asked: [what does watch do, how do i add a column, why sum mod 5]
        reply: >-
          `watch` and a formula shows that formula's value after each move. `sum mod 5` is only an
          example, so try any that you think may stay the same.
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
      - asked: [how do i find what never changes, how do i find my secret]
        reply: >-
          Take x + y away from what your rule writes. That is the change in the sum. Balance a fixed
          change with `count`, or use `mod` if it is always a multiple of one number.
      - asked:
          - what if my game has no invariant
          - does every game have a secret
          - what if nothing stays the same
        reply: >-
          Not every game has a simple one. Type `back` until you reach your rule, and change it.
      - asked: [how do i change my rule, will going back lose my work]
        reply: >-
          Type `back` until you reach the step with `put`, and type a new rule. Then come forward
          and try it.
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
    questions:
      - asked:
          - how do i state my secret
          - how do i write the theorem
          - do i copy the example
          - what do i put instead of sum mod 5
        reply: >-
          Copy the shape of the example, with your own invariant in both places: `always ... =
          initial(...)`.
      - asked: [why initial, why is it written twice]
        reply: >-
          The left side is its value now, and `initial(...)` is its value at the start. If those are
          always equal, it never changes.
  - reflect: Write your game as a puzzle for a friend, so that it does not give the secret away.
    id: for-a-friend
    questions:
      - asked: [what does give the secret away mean, how long should it be]
        reply: >-
          Two or three sentences will do: the starting numbers, what a move does, and a question
          such as "what is the last number?". Leave out the invariant.
