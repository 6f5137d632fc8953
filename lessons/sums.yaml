lesson: sums
title: Mend the invariant
game: sum-minus-one
minutes: 15
learnt:
  - If a quantity changes by the same amount at every move, pair it with another that changes in step.
  - An invariant that is a number, and not just odd or even, can tell you exactly how a game ends.
steps:
  - play: Here is a puzzle for one. Cross out two numbers x and y, and write x + y - 1. Try to make the last number as big as you can.
    id: first-game
    with: {N: 5}
    watch: none
    questions:
      - asked:
          - why do i always get the same number
          - why can i not make it bigger
          - how do i make it as big as i can
          - which numbers should i pick
          - does the order matter
        reply: That is the puzzle. Follow the sum from move to move, and count the moves.
      - asked:
          - what are x and y
          - what does x + y - 1 mean
          - where did the new number come from
          - why did it write 6
          - why did it write that number
        reply: >-
          x and y are the two numbers that you pick. Add them and take off 1: crossing out 2 and 5
          writes 6.
      - asked: [why minus 1, why take 1 off]
        reply: >-
          That is just this puzzle's rule. It makes the last number harder to foresee than plain
          adding would.
      - asked: [can i pick any two numbers, can i use the new number, do i type the answer or the two numbers]
        reply: >-
          Type any two numbers that are on the board, old or new, like `2 5`. The new number is
          worked out for you.
      - asked: [what does a puzzle for one mean, who am i playing against]
        reply: Nobody. You make every move yourself, until one number is left.
  - predict: If you played again from 1 to 5, in another order, what would the last number be?
    id: same-again
    with: {N: 5}
    of: finally last
    watch: none
    hints:
      - Type `back` to play it again, or try it on paper.
      - Think about what each move does to the sum.
    mistakes:
      - answer: it depends
        say: The boards along the way depend on the order. The last number does not.
      - answer: 15
        say: That is the sum at the start. But each move writes a little less than x + y.
    questions:
      - asked: what does another order mean
        reply: Start from 1 2 3 4 5 again, but cross out different pairs first.
      - asked: [why does the order not matter, why is it the same every time]
        reply: Follow the sum from move to move, and count the moves.
        later: >-
          Every move takes 1 off the sum, and five numbers always take four moves. So 15 always
          comes down to 11.
  - ask: A move takes x and y, and writes x + y - 1. By how much does the sum drop?
    id: the-drop
    equals: 1
    hints:
      - What leaves the board, and what arrives?
      - Simplify x + y - (x + y - 1).
    mistakes:
      - answer: -1
        say: The sum changes by -1, which is a drop of how much?
      - answer: x + y - 1
        say: That is the new number. How much smaller is it than the x + y that it replaces?
      - answer: x + y
        say: That much is crossed out. But then most of it is written back.
    questions:
      - asked: [how do i work out the drop, what does drop mean, which sum]
        reply: >-
          The sum is all the numbers on the board added up, and the drop is how much smaller it
          gets. Compare what is crossed out with what is written.
      - asked:
          - how can i tell without knowing x and y
          - does it depend on which numbers
          - is the answer a number or letters
          - does it matter what x and y are
        reply: >-
          Try it with 2 and 5, and then with 3 and 4. Each time, compare what leaves with what
          arrives.
  - demo: >-
      So the sum is not an invariant: every move changes it. But watch it beside `count`, which is
      how many numbers are on the board.
    id: side-by-side
    with: {N: 5}
    moves: [1 5, 2 3, 4 4, 5 7]
    watch: sum, count
    questions:
      - asked: why does the count go down by 1
        reply: Two numbers are crossed out, and one is written.
      - asked: [why look at the count, why watch both]
        reply: >-
          Neither stays the same. But two things that change in step can be put together into one
          that does.
      - asked: why is the sum not an invariant
        reply: An invariant has to stay the same after every move. The sum goes down each time.
  - ask: Build something from `sum` and `count` that never changes.
    id: find-it
    find: invariant
    model: sum - count
    hints:
      - Both go down by 1 at every move. So what about the gap between them?
      - Take one of them away from the other.
    mistakes:
      - answer: sum + count
        say: Both go down by 1, so that goes down by 2. Can you make the changes cancel?
      - answer: sum
        say: The sum drops by 1 each time. What else drops by 1, that could cancel it?
      - answer: count
        say: The count drops by 1 each time. What else drops by 1, that could cancel it?
    explain: The simplest one is sum - count. In that game it was 10 all the way.
    words:
      total: sum
      number of numbers|how many numbers [there are]: count
    questions:
      - asked:
          - how do i combine sum and count
          - what does build something mean
          - do i type a formula
          - how do i use both of them
          - how do i put them together
          - how do i find something that never changes
        reply: >-
          Write a formula with the words `sum` and `count` in it, such as `sum * count`. Try yours
          on each row above, to see whether it keeps one value.
      - asked: how can it stay the same if both change
        reply: >-
          Think of your age and a friend's. Both go up every year, and yet something about the two
          never changes.
      - asked: [why do we want something that never changes, what is the point of an invariant]
        reply: >-
          If it never changes, it has the same value at the end as at the start. So it tells you the
          end without playing.
      - asked: [why subtract them, why was it 10]
        reply: Work out your formula on each row of the game above.
        later: >-
          Both go down by 1, so the gap between them stays put. It began as 15 - 5, which is 10.
  - prove: >-
      Prove that sum - count never changes. The mark `'` means after the move, so `sum'` is the new
      sum and `count'` is the new count. `initial` means at the start.
    id: kept
    theorem: always sum - count = initial(sum - count)
    provided: |
      invariant: sum - count
      move:
        sum' = ___
        count' = ___
        so sum' - count' = sum - count
      qed
    model: |
      invariant: sum - count
      move:
        sum' = sum - 1
        count' = count - 1
        so sum' - count' = sum - count
      qed
    hints:
      - Write each new value using the old one, like `sum + 5`.
      - Each of them is one less than it was.
    mistakes:
      - answer: x + y - 1
        say: That is just the new number. The other numbers are still on the board too.
      - answer: count - 2
        say: Two numbers are crossed out, but one is written.
      - answer: sum + 1
        say: The new number is 1 less than the two that it replaces, so the sum goes down.
      - answer: -1
        say: That is the change. Write the new value, using the old one.
      - answer: 1
        say: That is the drop. Write the new value, using the old one.
    questions:
      - asked: [how do i use the old sum, how do i write the new sum, do i put a number]
        reply: >-
          Use the word `sum` for the old sum, since it could be any number. If a move added 5, you
          would write `sum + 5`. The count works in the same way.
      - asked: [why does the move not mention x and y, where did x and y go]
        reply: >-
          x + y leaves the board, and comes back in the new number. They cancel, whichever numbers
          you pick.
      - asked: [what does initial(sum - count) mean, what does the theorem say]
        reply: It says that sum - count always has the value that it had at the start.
      - asked: [why does sum' - count' = sum - count, why do the ones cancel]
        reply: >-
          If two numbers go down by the same amount, the gap between them stays the same. 15 - 5 and
          14 - 4 are both 10.
      - asked: [what is the dash after sum, why is there a dash, what is the apostrophe for]
        reply: >-
          The mark `'` means "after the move". `sum` is the sum before it, and `sum'` is the sum
          after it.
      - asked: [what happens to the count, how does the count change]
        reply: Two numbers are crossed out, and one is written. Try it on a board of five numbers.
    lead-up:
      - ask: The sum is 20, and a move of this game is made. What is `sum'`?
        id: meet-prime
        introduces: n'
        such-that: s = 20 - 1
        model: 19
        hints:
          - You found that each move lowers the sum by 1.
        questions:
          - asked: [how can i tell without knowing which move, which numbers were crossed out]
            reply: >-
              You do not need to know. You found that every move changes the sum by the same amount.
    twin:
      prove: Now a move writes x + y - 2. Prove that sum - 2count never changes.
      id: kept-twin
      game: variants/sum-minus-two.yaml
      theorem: always sum - 2count = initial(sum - 2count)
      provided: |
        invariant: sum - 2count
        move:
          sum' = ___
          count' = ___
          so sum' - 2count' = sum - 2count
        qed
      model: |
        invariant: sum - 2count
        move:
          sum' = sum - 2
          count' = count - 1
          so sum' - 2count' = sum - 2count
        qed
  - predict: The list is 1 to 12, so the sum is 78 and the count is 12. What is the last number?
    id: twelve
    with: {N: 12}
    of: finally last
    watch: none
    hints:
      - sum - count starts at 66, and never changes.
      - At the end the count is 1, and the sum is the last number.
    mistakes:
      - answer: 66
        say: That is sum - count. At the end the count is 1, not 0, since twelve numbers take only eleven moves.
      - answer: 77
        say: That is the sum after one move. Every move takes off another 1.
    explain: sum - count stays at 66. At the end the count is 1, so the sum is 67.
    questions:
      - asked:
          - how do i work out the last number
          - how does the invariant give the last number
          - why add 1 at the end
          - do i have to play it all
        reply: >-
          It has the same value at the end as at the start. At the end the count is 1, and the sum
          is just the last number.
      - asked: [why is the sum 78, where does 78 come from]
        reply: It is 1 + 2 + ... + 12. That is six pairs which each make 13.
      - asked: [why is the count 1 at the end, how many moves are there, why 11 moves]
        reply: >-
          Each move leaves one number fewer, and play stops at one number. So there is one move
          fewer than there are numbers.
  - ask: The list is 1 to {N}. What is the last number?
    id: any-list
    with: {N: 8}
    vary: {N: 6..10}
    of: finally last
    watch: none
    hints:
      - Work out the sum first, and then how many moves there will be.
      - Each move takes 1 off the sum, and there is one move fewer than there are numbers.
    mistakes:
      - answer: "{N}({N} + 1)/2"
        say: That is the sum at the start. Each move takes 1 off it.
      - answer: "{N}({N} - 1)/2"
        say: That is sum - count. At the end the count is 1, not 0.
      - answer: it depends
        say: You proved that sum - count never changes, and that fixes the last number.
    questions:
      - asked: [what is the sum of the list, how do i add up the list, is there a formula]
        reply: >-
          The list 1 to N adds up to N(N+1)/2, and its count is N. Then use the fact that sum -
          count never changes.
  - play: Change the rule. Now a move writes x + y + 2. Play once, and watch the two columns.
    id: changed-game
    game: variants/sum-plus-two.yaml
    with: {N: 4}
    questions:
      - asked: [what are the two columns, what am i watching for]
        reply: >-
          They show the sum and the count after each move. Note how far each one goes up or down.
      - asked: [why does the sum go up now, why plus 2]
        reply: >-
          The new number is 2 more than the two that it replaces. We changed the rule to see whether
          the same idea still works.
  - ask: Find something that never changes in this game. Can you use both `sum` and `count`?
    id: find-another
    game: variants/sum-plus-two.yaml
    find: invariant
    model: sum + 2count
    hints:
      - The sum goes up by 2, and the count goes down by 1. Make the changes cancel.
      - Twice the count goes down by 2.
    mistakes:
      - answer: sum - count
        say: That worked for the old rule. Here the sum rises as the count falls, so it goes up by 3.
      - answer: sum + count
        say: Closer. That goes up by 2 and down by 1.
      - answer: sum - 2count
        say: The count goes down, so taking it away makes things go up. That rises by 4.
    explain: >-
      This game has several invariants. The parity of the sum is one. But sum + 2count says more,
      since it tells you the last number exactly.
    words:
      total: sum
      number of numbers|how many numbers [there are]: count
    questions:
      - asked: why does sum - count not work now
        reply: The sum now goes up while the count goes down, so the gap between them grows.
      - asked: [why 2count, why times the count by 2]
        reply: Compare how fast the two change. To cancel, the changes must be the same size.
      - asked: [how do i make the changes cancel, can i multiply count]
        reply: >-
          You may multiply either by a number, as in `5count`. Make the two changes the same size,
          with one going up and one going down.
      - asked: [can there be more than one invariant, why is parity not enough]
        reply: >-
          A game can have many. Parity says only whether the last number is odd or even, so look for
          one that fixes it exactly.
  - prove: >-
      Prove that no move changes sum + 2count. This time the lines are yours, in words or in
      symbols.
    id: kept-again
    game: variants/sum-plus-two.yaml
    theorem: always sum + 2count = initial(sum + 2count)
    provided: |
      invariant: sum + 2count
      move:
        ___
      qed
    model: |
      invariant: sum + 2count
      move:
        sum' = sum + 2
        count' = count - 1
        so sum' + 2count' = sum + 2count
      qed
    hints:
      - Say what happens to the sum, and what happens to the count.
      - Then put the two together, in a line about `sum' + 2count'`.
    mistakes:
      - answer: sum' = sum - 1
        say: That was the old rule. Now x + y leaves, and x + y + 2 arrives.
      - answer: count' = count - 2
        say: Two numbers are crossed out, but one is written.
      - answer: sum' = x + y + 2
        say: That is just the new number. The other numbers are still on the board too.
    questions:
      - asked: [what lines do i write, can i write it in words]
        reply: >-
          Type one line at a time: what a move does to the sum, what it does to the count, and what
          follows. Words such as `the sum goes up by 5` are fine.
      - asked: what does 2count mean
        reply: It is 2 times the count. With 4 numbers on the board, it is 8.
      - asked: [why does sum + 2count stay the same, why plus and not minus]
        reply: >-
          The sum rises while the count falls. So adding them lets the changes cancel, once they are
          the same size.
    twin:
      prove: Now a move writes x + y + 1. Prove that sum + count never changes.
      id: kept-again-twin
      game: variants/sum-plus-one.yaml
      theorem: always sum + count = initial(sum + count)
      provided: |
        invariant: sum + count
        move:
          ___
        qed
      model: |
        invariant: sum + count
        move:
          sum' = sum + 1
          count' = count - 1
          so sum' + count' = sum + count
        qed
