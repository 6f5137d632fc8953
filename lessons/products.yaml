lesson: products
title: Signs and products
game: sign-product
minutes: 20
learnt:
  - When a move multiplies, look for an invariant that multiplies.
  - Factorising a move can show an invariant that is hidden, as x + y + xy + 1 = (x + 1)(y + 1) does.
steps:
  - play: >-
      The board holds pluses and minuses, written 1 and -1. Cross out two. If they match, write 1, and
      if they differ, write -1. Can you end on 1? Type a move like `1 -1`.
    id: first-game
    with: {P: 2, M: 3}
    watch: none
  - predict: Now there are four pluses and just one minus. Is the last number 1 or -1?
    id: outnumbered
    with: {P: 4, M: 1}
    of: finally last
    watch: none
    hints:
      - What happens when the minus meets a plus?
      - Can a single minus ever be got rid of?
    mistakes:
      - answer: 1
        say: The pluses are in the majority. But each one that meets the minus leaves a minus behind.
  - ask: Matching signs give 1, and different signs give -1. A move takes x and y. Write the new number in terms of x and y.
    id: the-rule
    given: (x = 1 or x = -1) and (y = 1 or y = -1)
    equals: xy
    hints:
      - Where else do two minuses make a plus?
      - Try adding x and y, and try multiplying them.
    mistakes:
      - answer: x + y
        say: That would turn 1 and 1 into 2.
  - ask: What never changes? You can use `sum`, `count` and `product`, which is all the numbers multiplied together.
    id: find-it
    find: invariant
    model: product
    hints:
      - Two numbers are replaced by what you get when you multiply them.
      - 2 times 3 times 5 is the same as 6 times 5.
    mistakes:
      - answer: sum
        say: Crossing out -1 and -1 and writing 1 raises the sum by 3.
  - prove: So the last number is the product at the start. `initial(product)` means that. Fill the gaps.
    id: product-kept
    theorem: finally last = initial(product)
    provided: |
      invariant: product
      move:
        product' = ___
      end:
        count = ___
        so last = product
      qed
    model: |
      invariant: product
      move:
        product' = product
      end:
        count = 1
        so last = product
      qed
    hints:
      - x and y leave, and xy arrives. What does that do to the product?
      - Play stops when there are too few numbers to take two.
  - predict: There are {P} pluses and {M} minuses. What is the last number?
    id: many-signs
    with: {P: 10, M: 15}
    vary: {P: 3..20, M: 4..21}
    of: finally last
    watch: none
    hints:
      - The pluses make no difference to the product.
      - The minuses cancel in pairs. Is one left over?
  - play: Here is a harder one. Cross out x and y, and write x + y + xy. Make the last number as big as you can.
    id: harder-game
    game: sum-plus-product
    with: {N: 4}
    watch: none
  - predict: From 1 to 2 the game ends on 5, from 1 to 3 on 23, and from 1 to 4 on 119. Guess the end of 1 to 5.
    id: guess-five
    game: sum-plus-product
    with: {N: 5}
    of: finally last
    watch: none
    hints:
      - Add 1 to each of 5, 23 and 119.
      - 6, 24, 120. What is each multiplied by to get the next?
    mistakes:
      - answer: 720
        say: You have found the pattern, one too high. The ends are 1 less than 6, 24, 120 and 720.
    explain: Add 1 to the ends and you get 6, 24, 120 and 720. Those are 2*3, 2*3*4, and so on. Adding 1 seems to help.
  - ask: Add 1 to the new number, to get x + y + xy + 1. That is (x + 1) times what?
    id: factorise
    equals: y + 1
    hints:
      - With x = 2 and y = 4 it is 15, which is 3 times 5.
      - Group it as (x + 1) + y(x + 1).
    mistakes:
      - answer: y
        say: (x + 1) times y is xy + y. There is still an x + 1 to account for.
  - ask: "`product(v: 2v)` doubles each number v on the board, and multiplies the results. Write an invariant of this game in that style."
    id: find-hidden
    game: sum-plus-product
    find: invariant
    model: "product(v: v + 1)"
    hints:
      - The new number plus 1 is (x + 1)(y + 1).
      - What should you do to every number, before you multiply them all?
    mistakes:
      - answer: product
        say: Crossing out 1 and 2 writes 5, so the plain product changes. Adjust each number first.
  - prove: Prove it. Begin with the piece of algebra that makes it work.
    id: hidden-kept
    game: sum-plus-product
    theorem: "always product(v: v + 1) = initial(product(v: v + 1))"
    provided: |
      invariant: product(v: v + 1)
      move:
        ___
      qed
    model: |
      invariant: product(v: v + 1)
      move:
        x + y + xy + 1 = (x + 1)(y + 1)
        so product(v: v + 1)' = product(v: v + 1)
      qed
    hints:
      - What is the new number plus 1, as two brackets multiplied?
      - "Then say that `product(v: v + 1)` stays the same."
  - ask: Use it on a new board, 1 4 9. What is the last number?
    id: own-board
    game: sum-plus-product
    with: {board: 1 4 9}
    of: finally last
    watch: none
    hints:
      - Add 1 to each number, and multiply.
      - That gives the last number plus 1.
    mistakes:
      - answer: 100
        say: That is the invariant, which is the last number plus 1.
