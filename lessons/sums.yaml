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
      - asked: [why do i always get the same number, why can i not make it bigger]
        reply: That is the puzzle. Follow the sum from move to move, and count the moves.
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
      - asked: how can it stay the same if both change
        reply: >-
          Think of your age and a friend's. Both go up every year, and yet something about the two
          never changes.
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
      - asked: [why does the move not mention x and y, where did x and y go]
        reply: >-
          x + y leaves the board, and comes back in the new number. They cancel, whichever numbers
          you pick.
    lead-up:
      - ask: The sum is 20, and a move of this game is made. What is `sum'`?
        id: meet-prime
        introduces: n'
        such-that: s = 20 - 1
        model: 19
        hints:
          - You found that each move lowers the sum by 1.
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
      - asked: [how does the invariant give the last number, why add 1 at the end]
        reply: >-
          It has the same value at the end as at the start. At the end the count is 1, and the sum
          is just the last number.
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
  - play: Change the rule. Now a move writes x + y + 2. Play once, and watch the two columns.
    id: changed-game
    game: variants/sum-plus-two.yaml
    with: {N: 4}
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
