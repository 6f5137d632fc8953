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
      - asked: [why do two minuses make a plus, why did two -1s turn into 1]
        reply: >-
          It is this game's rule, that matching signs give 1. You may know the same rule from
          somewhere else.
      - asked: [what does match mean, what does differ mean, what gets written]
        reply: >-
          They match if both are 1 or both are -1, and then 1 is written. One of each differ, and
          then -1 is written.
      - asked: [why do i always end on -1, how do i get rid of the last minus, how do i end on 1]
        reply: >-
          That is the puzzle. Count the minuses after each move, and see how that number can change.
      - asked: [can i pick any two, do they have to be next to each other, can i pick two the same]
        reply: Any two on the board will do. Type `1 1`, `-1 -1` or `1 -1`.
      - asked: [where are the pluses and minuses, why are they 1 and -1]
        reply: >-
          Each 1 stands for a plus, and each -1 for a minus. Writing them as numbers lets us
          calculate with them.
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
    questions:
      - asked: [does the order matter, do the pluses win because there are more]
        reply: Try it on paper from 1 1 1 1 -1, in two different orders. Keep your eye on the minus.
      - asked: [why does the minus never go away, why is it -1]
        reply: See what is written when the minus meets a plus.
        later: >-
          A minus and a plus write a minus again. It takes a second minus to cancel it, and there is
          none.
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
    questions:
      - asked: [what does in terms of x and y mean, what are x and y, how can one formula do both]
        reply: >-
          x and y are the two numbers crossed out, each 1 or -1. Find one calculation with x and y
          that gives 1 for 1 and 1, 1 for -1 and -1, and -1 for one of each.
      - asked: [what are signs, what are matching signs]
        reply: A number's sign is plus or minus. 1 and 1 match, and so do -1 and -1.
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
      - asked: [how do i work out the product, how do i multiply negatives]
        reply: >-
          Multiply them one at a time. Minus times minus is plus, so the product of -1 -1 1 is 1.
      - asked: [why does the sum not work, why multiply]
        reply: >-
          Look at what a move does with its two numbers. An invariant often does the same with all
          of them.
      - asked: [do i type a word or a number, what kind of answer do you want]
        reply: >-
          Type a word or a formula about the whole board, such as `count`. It should have the same
          value after every move.
      - asked: why is the number of minuses the same fact
        reply: Try multiplying two, three and four minuses.
        later: >-
          Minuses cancel in pairs. So the product is -1 just when there is an odd number of them.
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
      - asked: [why is there an end part, why do we need the count]
        reply: >-
          The move part is about the product. The end part links that to the last number, by saying
          how many numbers are left.
      - asked: [how do i write the new product, do i put a number]
        reply: >-
          It has to fit every board, so write it using `product`, the value before the move. If a
          move doubled it, you would type `2product`.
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
        questions:
          - asked: [when is no move left, why does the game stop]
            reply: >-
              A move needs two numbers to cross out. So play stops when there are too few for that.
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
      - asked: [how do i work it out quickly, do i have to multiply them all, why do minuses cancel in pairs]
        reply: -1 times -1 is 1. So put the minuses in pairs, and see whether one is left over.
      - asked: why do the pluses not matter
        reply: Each plus is 1, and multiplying by 1 changes nothing.
  - play: Here is a harder one. Cross out x and y, and write x + y + xy. Make the last number as big as you can.
    id: harder-game
    game: sum-plus-product
    with: {N: 4}
    watch: none
    questions:
      - asked: [how do i work out x + y + xy, what does xy mean, where did the new number come from]
        reply: >-
          xy is x times y. So add the two numbers, and then add their product. 2 and 3 give 2 + 3 +
          6, which is 11.
      - asked:
          - how do i make it bigger
          - which numbers should i pick
          - why do i always get the same
          - does the order matter
        reply: That is the puzzle. Play it in two different orders, and compare the last numbers.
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
    questions:
      - asked:
          - how do i work it out
          - how am i meant to guess
          - what is the pattern
          - how do i get the next one
          - is there a quick way
        reply: >-
          1 2 3 4 ends on 119, so you can make one more move, with 119 and 5. Or look at numbers
          very close to 5, 23 and 119.
      - asked:
          - why does 1 2 end on 5
          - "where do 5, 23 and 119 come from"
          - how do you get 23
          - how did you get 119
          - why 119
          - why 23
        reply: >-
          Each move writes x + y + xy. 1 and 2 give 1 + 2 + 2, which is 5. Then 5 and 3 give 23, and
          23 and 4 give 119.
      - asked: why does any order give the same end
        reply: So far we have only noticed it. The next steps find the invariant that explains it.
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
      - asked: [how do i factorise it, how do i find the other bracket, what does times what mean]
        reply: >-
          Find a bracket which, multiplied by (x + 1), gives all four parts. Ask what you multiply x
          by to get xy, and what to get x.
      - asked: [why add 1, where did the + 1 come from]
        reply: >-
          The ends 5, 23 and 119 were each 1 short of a neat product. So we try adding 1, to see
          whether it splits into brackets.
      - asked: [how do i multiply out two brackets, how do i check it]
        reply: >-
          Multiply each part of one by each part of the other. (a + 2)(b + 3) is ab + 3a + 2b + 6.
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
      - asked: [what is v, what does the colon mean, what is the v for, why is there a v]
        reply: >-
          v stands for each number on the board in turn, and after the colon is what to do to it. On
          3 5, `product(v: 2v)` is 6 times 10.
      - asked:
          - what does adjust mean
          - what does in that style mean
          - "what does product(v: 2v) mean"
          - what do i change the 2v to
          - what goes after the colon
        reply: >-
          To adjust is to do the same thing to each number first. Keep the shape `product(v: ...)`,
          and replace `2v` with what you want done to each number v.
      - asked: [why double them, why 2v]
        reply: >-
          Doubling is only an example of how to type it. The last step suggests a better change to
          make.
      - asked: why does the plain product not work
        reply: >-
          Crossing out 2 and 3 writes 11, but their product was 6. So the plain product changes.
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
    questions:
      - asked: [what is the piece of algebra, which algebra makes it work]
        reply: >-
          It is the factorising from two steps ago. Write an equation with the new number plus 1 on
          one side, and two brackets on the other.
      - asked: [why does that keep the product the same, why do the brackets matter]
        reply: >-
          In this product, x and y count as x + 1 and y + 1. The new number counts as itself plus 1,
          which is just those two multiplied.
      - asked: [how do i say it stays the same, where does the dash go]
        reply: >-
          You can use words: name the invariant, and add `stays the same`. Or put `'` after its
          closing bracket for the new value.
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
      - asked:
          - how do i use the invariant
          - do i have to play it out
          - what does use it mean
          - what do i do with 1 4 9
        reply: >-
          Work out `product(v: v + 1)` for 1 4 9. It has the same value at the end, when the board
          holds only the last number.
      - asked: why take 1 off at the end
        reply: The invariant adds 1 to every number, and that includes the last one.
