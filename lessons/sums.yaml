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
  - predict: If you played again from 1 to 5 in another order, what would the last number be? Type a number, or `it depends`.
    id: same-again
    with: {N: 5}
    of: finally last
    watch: none
    hints:
      - Type `back` to play it again, or try it on paper.
      - Think about what each move does to the sum.
    mistakes:
      - answer: it depends
        say: The boards along the way do. The end does not.
  - ask: A move takes x and y, and writes x + y - 1. By how much does the sum drop?
    id: the-drop
    equals: 1
    hints:
      - What leaves the board, and what arrives?
      - Simplify x + y - (x + y - 1).
    mistakes:
      - answer: -1
        say: The sum changes by -1, which is a drop of how much?
  - demo: So the sum is not an invariant. But watch it beside `count`, which is how many numbers are on the board.
    id: side-by-side
    with: {N: 5}
    moves: [1 5, 2 3, 4 4, 5 7]
    watch: sum, count
  - ask: Build something from `sum` and `count` that never changes.
    id: find-it
    find: invariant
    model: sum - count
    hints:
      - Both go down by 1 at every move.
      - Two people who walk at the same speed stay the same distance apart.
    mistakes:
      - answer: sum + count
        say: Both go down by 1, so that goes down by 2. Can you make the changes cancel?
  - prove: Prove it. A prime means after the move, so `sum'` is the new sum and `count'` is the new count.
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
  - ask: The list is 1 to {N}. What is the last number?
    id: any-list
    with: {N: 8}
    vary: {N: 6..10}
    of: finally last
    watch: none
    hints:
      - Work out the sum first, and then how many moves there will be.
      - Each move takes 1 off the sum, and there is one move fewer than there are numbers.
  - play: Change the rule. Now a move writes x + y + 2. Play once, and watch the two columns.
    id: changed-game
    game: variants/sum-plus-two.yaml
    with: {N: 4}
  - ask: What never changes in this game?
    id: find-another
    game: variants/sum-plus-two.yaml
    find: invariant
    model: sum + 2count
    hints:
      - The sum goes up by 2, and the count goes down by 1.
      - How many counts does it take to cancel the change in the sum?
    mistakes:
      - answer: sum - count
        say: That worked for the old rule. Here the sum rises as the count falls, so it goes up by 3.
      - answer: sum + count
        say: Closer. That goes up by 2 and down by 1.
  - prove: Prove that no move changes it. This time the lines are yours.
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
