lesson: products
title: Signs and products
game: sign-product
minutes: 20
learnt:
  - When a move multiplies, look for an invariant that multiplies.
  - Factorising a move can show an invariant that is hidden, as x + y + xy + 1 = (x + 1)(y + 1) does.
steps:
  - play: >-
      The board holds pluses and minuses, written 1 and -1. Cross out two. If they match, 1 is
      written, and if they differ, -1 is written. Can you end on 1? Type the two to cross out, like
      `1 -1`.
    id: first-game
    with: {P: 2, M: 3}
    watch: none
    words:
      (2|both) (minuses|negatives)|[a] (minus [1]|negative) and [a] (minus [1]|negative)|minus [1] minus [1]: -1 -1
      (2|both) (pluses|plusses|positives)|[a] plus and [a] plus|plus plus: 1 1
      "[a] plus [and] [a] minus [1]|[a] minus [and] [a] plus|1 and minus 1|minus 1 and 1|1 of each": 1 -1
    questions:
      - asked: why do two minuses make a plus
        reply: >-
          It is this game's rule, that matching signs give 1. You may know the same rule from
          somewhere else.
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
      - answer: it depends
        say: Sooner or later the minus meets a plus, and that leaves a minus again.
    words:
      (minus|negative) [1|one|sign]: -1
      (plus|positive) [1|one|sign]: 1
  - ask: Matching signs give 1, and different signs give -1. A move takes x and y. Write the new number in terms of x and y.
    id: the-rule
    given: (x = 1 or x = -1) and (y = 1 or y = -1)
    equals: xy
    hints:
      - Where else do two minuses make a plus?
      - Try adding x and y, and try multiplying them. Which gives 1 from -1 and -1?
    mistakes:
      - answer: x + y
        say: That would turn 1 and 1 into 2.
      - answer: x - y
        say: That would turn 1 and 1 into 0.
      - answer: -xy
        say: That is the wrong way round. Matching signs should give 1.
  - ask: >-
      What never changes? `product` means all the numbers on the board multiplied together, as `sum`
      means all of them added.
    id: find-it
    given: "all(v: v = 1 or v = -1)"
    find: invariant
    model: product
    hints:
      - Two numbers are replaced by what you get when you multiply them.
      - 2 times 3 times 5 is the same as 6 times 5.
    mistakes:
      - answer: sum
        say: Crossing out -1 and -1 and writing 1 raises the sum by 3.
      - answer: count
        say: Two numbers leave and one arrives, so the count goes down.
      - answer: sum mod 2
        say: Crossing out 1 and 1 and writing 1 lowers the sum by 1.
    explain: >-
      The product never changes. You could also say that the number of minuses stays odd, or stays
      even. It is the same fact.
    questions:
      - asked: [why does the sum not work, why multiply]
        reply: >-
          Look at what a move does with its two numbers. An invariant often does the same with all
          of them.
  - prove: >-
      Prove that the last number is the product at the start, which is written `initial(product)`.
      First comes a move, after which the product is `product'`. Then comes the end of the game.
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
      - "move: x and y leave, and xy arrives. What does that do to the product?"
      - "move: Nothing changes. So write the new product using the old one, `product`."
      - "end: Play stops when there are too few numbers to take two. How many are left?"
    mistakes:
      - answer: xy
        say: That is just the new number. The product takes in every number on the board.
      - answer: 0
        say: Every move writes a number, so the board is never empty.
      - answer: -1
        say: That may be so in one game. The proof has to cover every start.
    questions:
      - asked: why does the product stay the same
        reply: >-
          The order of multiplying does not matter. A move only does one of the multiplications
          early.
      - asked: why is the last number the product
        reply: With one number on the board, there is nothing else to multiply it by.
    lead-up:
      - ask: >-
          A theorem that begins `finally` is about the board when no move is left. A move needs
          two numbers. What is `count` at the end?
        id: meet-finally
        with: {P: 2, M: 2}
        watch: none
        of: finally count
        hints:
          - Each move takes two numbers, and puts one back.
    twin:
      prove: Now a move writes x + y. Prove that the last number is the sum at the start.
      id: product-kept-twin
      game: variants/add-up.yaml
      theorem: finally last = initial(sum)
      provided: |
        invariant: ___
        move:
          sum' = ___
        end:
          count = ___
          so last = sum
        qed
      model: |
        invariant: sum
        move:
          sum' = sum
        end:
          count = 1
          so last = sum
        qed
  - predict: There are {P} pluses and {M} minuses. What is the last number?
    id: many-signs
    with: {P: 10, M: 15}
    vary: {P: 3..20, M: 4..21}
    of: finally last
    watch: none
    hints:
      - The pluses make no difference to the product.
      - The minuses cancel in pairs. Is one left over?
    mistakes:
      - answer: it depends
        say: You proved that the last number is the product at the start, however you play.
    explain: >-
      The minuses cancel in pairs. So an odd number of them ends on -1, and an even number on 1.
    words:
      (minus|negative) [1|one|sign]: -1
      (plus|positive) [1|one|sign]: 1
    questions:
      - asked: why do the pluses not matter
        reply: Each plus is 1, and multiplying by 1 changes nothing.
  - play: Here is a harder one. Cross out x and y, and write x + y + xy. Make the last number as big as you can.
    id: harder-game
    game: sum-plus-product
    with: {N: 4}
    watch: none
  - predict: >-
      Any order gives the same end. The list 1 2 ends on 5, the list 1 2 3 on 23, and 1 2 3 4 on
      119. Guess the end for 1 2 3 4 5.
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
      - answer: x + 1
        say: That would make x^2 + 2x + 1, which has no y in it.
    explain: So the new number plus 1 is (x + 1)(y + 1).
    questions:
      - asked: [why add 1, where did the + 1 come from]
        reply: >-
          The ends 5, 23 and 119 were each 1 short of a neat product. So we try adding 1, to see
          whether it splits into brackets.
  - ask: >-
      Here is a way to adjust each number before you multiply. `product(v: 2v)` doubles each number
      v on the board, and multiplies the results. Write an invariant of this game in that style.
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
      - answer: product + 1
        say: That adds 1 once, at the end. Add it to each number before you multiply.
      - answer: "product(v: 2v)"
        say: That was only an example. Doubling does not help here, but what did?
    questions:
      - asked: [what is v, what does the colon mean]
        reply: >-
          v stands for each number on the board in turn, and after the colon is what to do to it. On
          3 5, `product(v: 2v)` is 6 times 10.
  - prove: >-
      Prove it, in your own lines. Begin with the piece of algebra that makes it work. Then say what
      stays the same.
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
    mistakes:
      - answer: product' = product
        say: >-
          The plain product does change. The one that stays is `product(v: v + 1)`.
      - answer: the product doesn't change
        say: >-
          The plain product does change. The one that stays is `product(v: v + 1)`.
      - answer: x + y + xy = (x + 1)(y + 1)
        say: The brackets multiply out to 1 more than that.
    twin:
      prove: Now a move writes xy - x - y + 2. Prove that this product never changes.
      id: hidden-kept-twin
      game: variants/product-less-sum.yaml
      theorem: 'always product(v: v - 1) = initial(product(v: v - 1))'
      provided: |
        invariant: product(v: v - 1)
        move:
          ___
        qed
      model: |
        invariant: product(v: v - 1)
        move:
          xy - x - y + 1 = (x - 1)(y - 1)
          so product(v: v - 1)' = product(v: v - 1)
        qed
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
      - answer: 36
        say: That is the plain product. Add 1 to each number first.
      - answer: 35
        say: Add 1 to each number before you multiply.
    questions:
      - asked: why take 1 off at the end
        reply: The invariant adds 1 to every number, and that includes the last one.
