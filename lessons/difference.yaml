lesson: difference
title: The difference game
game: difference
minutes: 25
learnt:
  - A move lowers the sum by twice the smaller number, so an odd sum stays odd and an even sum stays even.
  - Something that no move can change is an invariant. It can decide a game before it starts.
  - Cases must cover everything. It is easy to forget that two numbers can be equal.
  - Alice wins exactly when N mod 4 is 1 or 2, whatever anyone plays.
questions:
  - asked: [who are alice and bob, which player am i]
    reply: >-
      They are the two players. Bob moves first and wants the last number to be even. Alice wants it
      to be odd.
steps:
  - demo: >-
      Alice writes the numbers from 1 to N. Bob moves first, and then they take turns. A move
      crosses out two numbers and writes their difference, the bigger minus the smaller. When one
      number is left, Alice wins if it is odd, and Bob wins if it is even. Watch one game.
    id: rules
    with: {N: 4}
    moves: [1 4, 2 3, 1 3]
    watch: none
    explain: The last number is 2, which is even, so Bob wins.
    notes: Put no theory on the board yet. Pupils can copy the rules onto paper and play in pairs.
    questions:
      - asked: [what if the numbers are the same, can i write 0]
        reply: Then their difference is 0, and 0 is written like any other number.
      - asked:
          - where did the extra 3 come from
          - why are there two 3s
          - why did a new number appear
          - where did that number come from
        reply: >-
          Bob crossed out 1 and 4, and wrote their difference, 3. The old 3 was still there, so now
          there are two.
      - asked:
          - what does cross out mean
          - where does the new number go
          - why did my numbers disappear
          - why did a 1 appear
          - why did the board change
        reply: >-
          The two numbers that you pick leave the board, and their difference joins it. The board is
          always shown in order of size.
      - asked: [why does bob go first, can alice go first]
        reply: >-
          That is the rule: Alice writes the list, so Bob gets the first move.
  - play: Your turn. You are Bob, so you want an even number at the end. Type the two numbers to cross out, like `2 5`.
    id: first-game
    with: {N: 5}
    against: random
    watch: none
    notes: >-
      Bob cannot win from 1 to 5, but do not say so. Collect the last numbers of the paper games
      with `tally`, and ask what the room notices.
    questions:
      - asked:
          - can i pick any two numbers
          - do they have to be next to each other
          - does the order i type them matter
        reply: >-
          Any two numbers on the board will do, in either order. The smaller is always taken from
          the bigger.
      - asked: [can i use the new number, can i pick the same number twice]
        reply: >-
          A number that was written can be crossed out like any other. To pick a number twice, it
          must be on the board twice.
      - asked:
          - why do i keep losing
          - how do i get an even number at the end
          - which numbers should i pick
          - how am i meant to win
          - how do i win
          - what is the best move
        reply: >-
          That is what we will find out. Try any moves, and note the last number each time. Losing
          here does no harm.
      - asked: [can i cross out more than two, can i cross out just one, can i pass or skip my turn]
        reply: No. Every move crosses out exactly two numbers, and you must move on your turn.
  - reflect: What strategy do you think Bob should use? And Alice? Any guess is fine. We will come back to it.
    id: strategy-guess
    notes: Common ideas are "get rid of the odd numbers" and "move last". Write them up and leave them there.
    questions:
      - asked: what is a strategy
        reply: >-
          A strategy is a plan for choosing moves, such as "always take the two biggest". Write any
          idea. It is not marked.
  - predict: A smaller game is easier to see through. The list is 1 2 3, and both play as well as they can. Who wins?
    id: winner-of-3
    with: {N: 3}
    of: winner
    reveal: later
    watch: none
    hints:
      - Bob has only three moves. Try one on paper.
      - After Bob's move two numbers are left, so Alice has no choice.
    mistakes:
      - answer: it depends
        say: That is what most people expect. Look at how the three games end.
      - answer: Alice
        say: She moves last, but by then she has no choice.
    questions:
      - asked: [how do i work out who wins, what are bobs moves, how can i know who wins before they play]
        reply: >-
          Bob can cross out 1 and 2, 1 and 3, or 2 and 3. Finish each game on paper, and see whether
          the last number is odd or even.
      - asked: [what does play as well as they can mean, what if they make a mistake]
        reply: >-
          Each player picks the best move that there is. So ask whether one of them can win,
          whatever the other does.
      - asked: what does it depends mean
        reply: It means that the winner changes with the moves that are chosen.
  - tree: Here is every possible game from 1 2 3. Bob's three moves leave 1 3, 2 2 or 1 1.
    id: all-of-3
    with: {N: 3}
    watch: none
    explain: The game ends in 2, 0 or 0. Bob could not lose if he tried.
    questions:
      - asked: [why does bob always win, why can alice not win]
        reply: That is the puzzle. Look for something that all the boards in a game share.
        later: >-
          No move changes whether the sum is odd or even. From 1 2 3 it starts even, so the last
          number is even.
      - asked: [how does bob get 2 2, "where do 1 3, 2 2 and 1 1 come from", why only three moves]
        reply: >-
          There are three pairs to pick. Crossing out 1 and 2 leaves 1 3. Crossing out 1 and 3
          leaves 2 2. Crossing out 2 and 3 leaves 1 1.
      - asked: [why does bob win with 0, does 0 count as even]
        reply: 0 is even, since it is 2 times 0. So a last number of 0 is a win for Bob.
  - ask: Why can he not lose? Try adding up. The board 1 2 3 has sum 6. What is the sum after Bob crosses out 1 and 2?
    id: first-sum
    with: {N: 3}
    moves: [1 2]
    of: sum
    watch: none
    hints:
      - He crosses out 1 and 2, and writes their difference.
      - The board is now 1 3. Add those up.
    mistakes:
      - answer: 3
        say: The 3 is still there, and so is the new number that Bob wrote.
      - answer: 6
        say: That was the sum before the move. The 1 and the 2 have gone.
      - answer: 1
        say: That is the new number. The 3 is still on the board too.
    questions:
      - asked:
          - why add them up
          - why look at the sum
          - what has the sum got to do with it
          - what has adding got to do with winning
        reply: >-
          At the end, the sum is the last number. So if we know what moves do to the sum, we know
          something about who wins.
      - asked: [do i count the new number, do i add the crossed out numbers, which numbers do i add]
        reply: >-
          Add what is on the board after the move: the number that was not touched, and the new one
          that Bob wrote.
      - asked: why is the sum 6
        reply: The sum is all the numbers on the board added up, and 1 + 2 + 3 is 6.
      - asked: [what number does he write, what is on the board after the move]
        reply: >-
          Bob writes the difference of the two that he crossed out, 2 - 1. The 3 stays where it is.
  - choose: The sum starts at 6. After Bob's three possible moves it is 4, 4 or 2, and at the end it is 2, 0 or 0. What do you notice?
    id: notice
    options:
      - Every move lowers the sum by 2.
      - The sum is always even.
      - The sum is always a multiple of 4.
    answer: The sum is always even.
    hints:
      - Test each one on all the sums. One exception rules it out.
      - From 6 to 2 is a drop of 4. And is 6 a multiple of 4?
    mistakes:
      - answer: Every move lowers the sum by 2.
        say: Often it does. But one move takes it from 6 to 2.
      - answer: The sum is always a multiple of 4.
        say: That fits 4 and 0, but not 6 or 2.
    explain: Whether a number is odd or even is called its parity. From now on you will see the sum and its parity after every move.
    paraphrases:
      b: 2 times table|multiples of 2|divisible by 2
    questions:
      - asked: ["where do 4, 4 and 2 come from", why are there three sums, why is 4 there twice]
        reply: >-
          There is one for each move that Bob could make. They leave 1 3, 2 2 or 1 1, which add up
          to 4, 4 and 2.
      - asked: what does lowers the sum mean
        reply: It means that the sum gets smaller. From 6 to 4, it is lowered by 2.
      - asked: [why does it end in 0, "where do 2, 0 and 0 come from"]
        reply: Alice's move ends the game. From 1 3 she writes 2. From 2 2 or from 1 1 she writes 0.
  - predict: The list is 1 to 4, so the sum starts at 10. Who wins?
    id: winner-of-4
    with: {N: 4}
    of: winner
    hints:
      - When one number is left, that number is the sum.
      - With 1 2 3 the sum began even. What happened to it?
    mistakes:
      - answer: it depends
        say: There are 14 different plays, and they all have the same winner.
      - answer: Alice
        say: She needs an odd number at the end. But the sum starts even, as it did for 1 2 3.
    questions:
      - asked: [why is the sum 10, where does 10 come from]
        reply: The board is 1 2 3 4, and 1 + 2 + 3 + 4 is 10.
      - asked: [how does the sum tell you who wins, how can i know without playing]
        reply: >-
          At the end, the sum is just the last number. So think about what stayed true of the sum in
          the games from 1 2 3.
  - predict: Now the list is 1 to 6. Who wins?
    id: winner-of-6
    with: {N: 6}
    of: winner
    watch: none
    reveal: later
    hints:
      - Add up 1 to 6 first.
      - The sum starts at 21. Is that odd or even?
    mistakes:
      - answer: Bob
        say: Bob won from 1 to 3 and from 1 to 4. But those sums began even, and this one begins at 21.
      - answer: it depends
        say: It feels as if the moves should matter. Yet every play has the same winner.
    notes: Take a vote, let pairs argue for a minute, and take a second vote. Many expect Bob because 6 is even.
    questions:
      - asked: [what does 1 to 6 mean, what is on the list]
        reply: The board starts as 1 2 3 4 5 6. The rules are the same, and Bob still moves first.
      - asked: [does it matter that 6 is even, do i look at n or the sum]
        reply: Look at the sum of the whole list. That is the number that ends up as the last one.
  - play: Try it. You are Bob again. Watch the sum, and see whether you can make it even.
    id: watched-game
    with: {N: 6}
    against: random
    explain: The sum dropped by an even number every time. But that is a few moves of one game. Does it always?
    questions:
      - asked: [why is the sum still odd, why can i not make the sum even, how do i make it even]
        reply: >-
          Look at how far the sum goes down at each move. What kind of drop would turn odd into
          even?
      - asked: why does the sum always go down by an even number
        reply: >-
          Try 5 and 3. Together 8 leaves the board, and 2 comes back. The next step does that with
          letters.
  - ask: >-
      Letters let us try every move at once. A move crosses out x and y, where x is bigger than y,
      and writes x - y. By how much does the sum drop?
    id: the-drop
    given: x > y
    equals: 2y
    hints:
      - Two numbers leave the board, and one arrives. The drop is what leaves, minus what arrives.
      - Simplify x + y - (x - y).
    mistakes:
      - answer: 0
        say: Mind the bracket. Taking away x - y takes away x and gives back y.
      - answer: x + y
        say: That much is crossed out. But then x - y is written, which puts some back.
      - answer: x - y
        say: That is the new number. How much smaller is it than the x + y that it replaces?
      - answer: 2x
        say: Nearly. Try x = 5 and y = 2. They add up to 7, and 3 is written.
      - answer: 2
        say: Sometimes. But crossing out 5 and 3 writes 2, a drop of 6. Use the letters.
      - answer: -2y
        say: That is the change. The drop is the same amount, without the minus sign.
    explain: The drop is x + y - (x - y) = 2y, twice the smaller number. That is always even.
    words:
      smaller [one|number]: y
      bigger [one|number]: x
    questions:
      - asked:
          - how do i work out the drop
          - what does drop mean
          - what does by how much does the sum drop mean
          - how do i do it with letters
          - how do i do the algebra
        reply: >-
          The drop is how much smaller the sum gets. Add up what is crossed out, and take away what
          is written.
      - asked: [why 2y, why twice the smaller number, where did the x go]
        reply: Try 7 and 3. Work out what leaves the board, and what comes back.
        later: x and y leave, and x - y comes back. So x is put back, but y is lost twice.
      - asked: [why use letters, why not use numbers]
        reply: >-
          x and y stand for any two numbers that a player crosses out, so one piece of algebra
          covers every move.
      - asked: [what about the other numbers, how can i tell without knowing the sum]
        reply: The other numbers stay where they are, so they make no difference to the drop.
      - asked: [why is it x - y, why does it write x - y]
        reply: A move writes the bigger number minus the smaller, and here x is the bigger.
  - choose: We said that one of the two numbers is bigger than the other. Which move did that leave out?
    id: forgotten-move
    options:
      - Crossing out 1 and 3.
      - Crossing out 0 and 4.
      - Crossing out 2 and 2.
      - None. One number is always bigger.
    answer: Crossing out 2 and 2.
    hints:
      - For each move, ask which number is x, the bigger one.
      - Look at the boards that Bob can leave from 1 2 3.
    mistakes:
      - answer: None. One number is always bigger.
        say: The list starts with no repeats. But from 1 2 3, crossing out 1 and 3 leaves 2 2.
      - answer: Crossing out 0 and 4.
        say: That one is covered, with x = 4 and y = 0. The sum drops by 0, which is even.
      - answer: Crossing out 1 and 3.
        say: That one is covered, with x = 3 and y = 1.
    explain: >-
      The numbers can be equal. Then the drop is y + y - 0, which is still 2y. So we should say
      `x >= y`, meaning that x is at least y. The checker will catch a gap like this.
    notes: Most printed solutions make this slip. Let the class enjoy finding it.
    paraphrases:
      c: "[the] same [number[s]] [twice]|equal|x = y|identical|a (pair|double)"
    questions:
      - asked: [what does leave out mean, what did we leave out, what does left out mean]
        reply: >-
          The last step said that x is bigger than y. Look for a move whose two numbers do not fit
          that.
      - asked:
          - how can there be a 0 or two 2s on the board
          - how can you cross out 2 and 2
          - how would you get two of the same number
        reply: >-
          The list starts without them, but moves write new numbers. Those can be 0, or match a
          number that is already there.
      - asked: [why is the drop y + y - 0, why is it still 2y when they are equal]
        reply: Try it with two numbers of your own.
        later: >-
          If both numbers are y, then y + y leaves the board, and their difference, 0, is written.
  - prove: >-
      Now a real proof, that an even sum stays even on any board at all. A move takes any x and y,
      so there are two cases: x is at least y, or x is smaller. Type what belongs in each gap.
    id: even-stays-even
    theorem: from any board where sum is even; always sum is even
    provided: |
      invariant: sum is even
      move:
        case x >= y:
          the sum drops by ___
        case x < y:
          the sum drops by ___
        in every case the new sum is ___
      qed
    model: |
      invariant: sum is even
      move:
        case x >= y:
          the sum drops by 2y
        case x < y:
          the sum drops by 2x
        in every case the new sum is even
      qed
    hints:
      - The sum drops by twice the smaller number. In this case, which letter is the smaller?
      - An even number minus an even number is even.
    mistakes:
      - answer: 2
        say: That is so for some moves. Use x or y, to cover them all.
      - answer: 2y
        say: In this case x is the smaller number, and the drop is twice the smaller.
      - answer: 2x
        say: In this case y is the smaller number, and the drop is twice the smaller.
      - answer: x - y
        say: That is the difference of the two numbers. The drop is what you worked out before.
      - answer: odd
        say: The sum was even, and it drops by an even number.
    explain: Something that is true at the start, and that no move can spoil, is called an invariant.
    questions:
      - asked: [how do i find what the sum drops by, do i put a number or a letter]
        reply: >-
          Use a letter, since it must fit every move. Take what leaves, x + y, and subtract what is
          written in this case.
      - asked: [why two cases, why does it matter which is bigger, why do we do it twice]
        reply: >-
          The move writes the bigger minus the smaller. That is x - y in one case, and y - x in the
          other.
      - asked: [what does any board mean, what does from any board where sum is even mean]
        reply: >-
          The board need not be 1 to N. It can hold any numbers at all, as long as they add up to an
          even number.
      - asked: [what does in every case mean, what is the new sum]
        reply: >-
          The new sum is the sum after the move. This line says what kind of number it is, whichever
          of x and y was bigger.
      - asked: [why prove it when we already know, why do we need a proof]
        reply: We have seen only a few games. The proof covers every move, on every board.
    lead-up:
      - choose: >-
          You have seen the idea that a proof will rest on. Which of these could be an invariant
          of this game?
        id: meet-invariant
        introduces: invariant
        options:
          - The sum
          - How many numbers are left
          - Whether the sum is odd or even
        answer: Whether the sum is odd or even
        hints:
          - A move can lower the sum, and it always leaves one number fewer. What does it leave alone?
        explain: >-
          In a proof, `invariant:` names it, and `move:` begins the lines that show that no move
          changes it.
        paraphrases:
          b: the count
          c: parity|odd or even|even or odd|oddness [or even[n]ess]|evenness
        questions:
          - asked:
              - how do i tell if it is an invariant
              - how is the sum different from whether it is odd or even
            reply: >-
              The sum is a number, like 10 or 6. Whether it is odd or even is one fact about that
              number. For each option, make a move and see whether it changes.
      - ask: >-
          When x is the bigger number, the sum drops by 2y. But a proof must cover every move.
          In the other case x is the smaller, and the move writes y - x. By how much does the
          sum drop then?
        id: other-case
        introduces: case
        given: x < y
        equals: 2x
        hints:
          - x and y leave the board, and y - x arrives.
          - Simplify x + y - (y - x).
        questions:
          - asked: [why y - x, why is it the other way round now]
            reply: A move writes the bigger minus the smaller. This time y is the bigger one.
    twin:
      prove: >-
        Now a move writes 2 less than the difference. Show that an even sum still stays even.
      id: even-stays-even-twin
      game: variants/difference-less-two.yaml
      theorem: from any board where sum is even; always sum is even
      provided: |
        invariant: sum is even
        move:
          case x >= y:
            the sum drops by ___
          case x < y:
            the sum drops by ___
          in every case the new sum is ___
        qed
      model: |
        invariant: sum is even
        move:
          case x >= y:
            the sum drops by 2y + 2
          case x < y:
            the sum drops by 2x + 2
          in every case the new sum is even
        qed
  - prove: >-
      Now show that an odd sum stays odd, in your own lines. To save writing two cases, you can begin
      with `let x be the bigger one`. That allows for equal numbers too.
    id: odd-stays-odd
    theorem: from any board where sum is odd; always sum is odd
    provided: |
      invariant: sum is odd
      move:
        ___
      qed
    model: |
      invariant: sum is odd
      move:
        let x be the bigger one
        the sum drops by x + y - (x - y) = 2y
        2y is even, so the new sum is odd
      qed
    hints:
      - Three lines will do. Say which number is bigger, then how much the sum drops, then what that means.
      - Use the words from the last proof, `the sum drops by ...` and `the new sum is ...`.
    mistakes:
      - answer: wlog x > y
        say: That is the slip from before. The numbers can be equal, so use `x >= y`.
      - answer: the sum drops by 2y
        say: >-
          That is so when x is the bigger one. Say that first: `let x be the bigger one`.
      - answer: the sum drops by 2
        say: That is so for some moves. Use the letters, to cover them all.
      - answer: the new sum is even
        say: The drop is even. But the sum was odd, and odd minus even is odd.
    explain: >-
      When one number is left, that number is the sum. So Alice wins exactly when the starting sum
      is odd.
    questions:
      - asked: [what lines do i write, can i copy the last proof]
        reply: >-
          It follows the last proof. Type one line at a time: which number is bigger, how much the
          sum drops, and what that makes the new sum.
      - asked:
          - why can i say x is the bigger one
          - what does let x be the bigger one mean
          - what if y is bigger
          - why do we not need two cases now
        reply: >-
          The move treats the two numbers alike. So you may call the bigger one x, and no move is
          missed.
      - asked: why does an odd sum stay odd
        reply: Think what kind of number the drop always is, and take one like that from 21.
        later: The drop is 2y, which is even, and odd minus even is odd.
      - asked: why does alice win when the sum is odd
        reply: >-
          No move changes the parity of the sum, and at the end the sum is the last number. Alice
          wants that to be odd.
    twin:
      prove: >-
        Now a move writes 2 less than the difference. Show that an odd sum still stays odd.
      id: odd-stays-odd-twin
      game: variants/difference-less-two.yaml
      theorem: from any board where sum is odd; always sum is odd
      provided: |
        invariant: sum is odd
        move:
          ___
        qed
      model: |
        invariant: sum is odd
        move:
          let x be the bigger one
          the sum drops by 2y + 2
          so the new sum is odd
        qed
  - ask: |
      So we need 1 + 2 + ... + N. Write the list forwards, and under it backwards.

          1    2    3   ...  N
          N   N-1  N-2  ...  1

      Each column adds up to N + 1. What is the sum of one row, in terms of N?
    id: gauss
    given: N >= 1
    equals: N(N+1)/2
    hints:
      - For N = 4 the rows are 1 2 3 4 and 4 3 2 1. That is 4 columns of 5, which makes 20, and the sum is 10.
      - The two rows together make N(N+1). You want one row.
    mistakes:
      - answer: N(N+1)
        say: That is both rows together. You want just one of them.
      - answer: N(N-1)/2
        say: Close. Try N = 3, where the sum should be 6.
      - answer: N + 1
        say: That is one column. How many columns are there?
      - answer: (N + 1)/2
        say: That is half of one column. How many columns are there?
    questions:
      - asked:
          - why write it backwards
          - why does each column add up to n + 1
          - why are there two rows
          - why write it twice
          - where did n + 1 come from
          - why n + 1
        reply: >-
          Going along, the top row rises by 1 as the bottom row falls by 1. So every column has the
          same total as the first.
      - asked: [why divide by 2, why halve it]
        reply: The picture holds the list twice, once in each row.
      - asked: [what do the dots mean, what does ... mean]
        reply: >-
          The dots stand for all the numbers in between. If N is 5, then 1 + 2 + ... + N is 1 + 2 +
          3 + 4 + 5.
      - asked: what does in terms of n mean
        reply: It means a formula with the letter N in it, which works for a list of any length.
      - asked: [what is n-1, why n-1 and n-2]
        reply: >-
          They count down from N. If N is 10, the bottom row goes 10, 9, 8, and so on down to 1.
      - asked: [how many columns are there, what is a column, which is the row]
        reply: >-
          A row goes across, and a column is one number with the one under it. There is a column for
          each number from 1 to N.
      - asked: [why do we need the sum of 1 to n, why do we need a formula]
        reply: The starting sum decides who wins. A formula gives it for any N, with no long adding.
      - asked: [what is n, how big is n]
        reply: >-
          N is the last number in the list, so it is also how many numbers there are. It can be any
          size.
  - table: Here is the winner for each N from 1 to 12.
    id: pattern
    with: {N: 1..12}
    questions:
      - asked: [what does the table show, how does it know who wins]
        reply: >-
          For each N it shows who wins from the list 1 to N. Compare that with whether the starting
          sum is odd or even.
  - ask: >-
      The pattern repeats in fours. `N mod 4` means the remainder when N is divided by 4, so `N mod
      4 = 0` picks out 4, 8, 12 and so on. For which N does Alice win? You can join two claims with
      `or`.
    id: the-rule
    given: N >= 1
    means: N mod 4 = 1 or N mod 4 = 2
    hints:
      - Alice wins at 1, 2, 5, 6, 9 and 10. Divide each by 4, and look at the remainders.
      - Only two remainders turn up. Write `N mod 4 = ...` for each, with `or` between.
    mistakes:
      - answer: N is odd
        say: It is the sum that must be odd, not N. Alice wins at N = 2, and loses at N = 3.
      - answer: N mod 4 = 1
        say: That gives 1, 5 and 9. She wins at 2, 6 and 10 too.
      - answer: N mod 4 = 0 or N mod 4 = 3
        say: Those are the ones that Bob wins.
      - answer: N mod 4 = 2
        say: That gives 2, 6 and 10. She wins at 1, 5 and 9 too.
      - answer: N mod 4 = 1 and N mod 4 = 2
        say: No number has both remainders at once. Join them with `or`.
    explain: >-
      Here is why. One of N and N + 1 is odd, and the other gets halved. The half is even only if
      that one is a multiple of 4. So N(N+1)/2 is even just when N mod 4 is 0 or 3.
    words:
      it: N mod 4
    questions:
      - asked: [why does it repeat in fours, why mod 4]
        reply: >-
          Adding an even number keeps the sum's parity, and adding an odd one flips it. Any four
          numbers in a row hold two odd ones, which flip it back.
      - asked: [what does repeats in fours mean, what is the pattern]
        reply: The winners for N = 1 to 4 come again for 5 to 8, and again for 9 to 12.
      - asked:
          - do i list the numbers
          - how do i write the rule
          - how do i use or
          - how do i say two remainders
          - how do i join two claims
        reply: >-
          Give a rule that fits every N. For example, `N mod 5 = 0 or N mod 5 = 3` picks out 3, 5,
          8, 10 and so on.
      - asked: "why does n mod 4 = 0 pick out 4, 8, 12"
        reply: 4 goes into each of them exactly, so the remainder is 0.
  - prove: >-
      A table stops at 12, but a proof covers every N. This one puts your pieces together. `iff`
      means "exactly when", `last` is the last number, and `gauss` is your formula for the starting
      sum, `initial(sum)`.
    id: every-n
    theorem: Alice always wins iff N mod 4 = 1 or N mod 4 = 2
    allow: [remainders]
    provided: |
      invariant: the parity of the sum
      move:
        let x be the bigger one
        the sum drops by 2y
        so the sum keeps its parity
      end:
        last = sum
        initial(sum) = N(N+1)/2 by gauss
        case N mod 4 = 1 or N mod 4 = 2:
          N(N+1)/2 is odd
          so last is ___
        case N mod 4 = 0 or N mod 4 = 3:
          N(N+1)/2 is ___
          so last is ___
      qed
    model: |
      invariant: the parity of the sum
      move:
        let x be the bigger one
        the sum drops by 2y
        so the sum keeps its parity
      end:
        last = sum
        initial(sum) = N(N+1)/2 by gauss
        case N mod 4 = 1 or N mod 4 = 2:
          N(N+1)/2 is odd
          so last is odd
        case N mod 4 = 0 or N mod 4 = 3:
          N(N+1)/2 is even
          so last is even
      qed
    hints:
      - Each gap is `odd` or `even`. `last` is the number left at the end.
      - The sum starts as N(N+1)/2, keeps its parity, and ends as the last number.
    mistakes:
      - answer: even
        say: When N mod 4 is 1 or 2 the sum starts odd, and no move changes that.
      - answer: odd
        say: Try N = 3 and N = 4, where the sums start at 6 and 10. No move changes their parity.
    questions:
      - asked: how do i know if last is odd or even
        reply: >-
          The last number is the sum at the end. Look at the line about the starting sum, and recall
          what moves do to its parity.
      - asked: [why is n(n+1)/2 odd, why is n(n+1)/2 even]
        reply: >-
          One of N and N + 1 is odd, and the other is halved. The half is even just when that one is
          a multiple of 4.
      - asked: why is last = sum
        reply: At the end only one number is left, so it is the whole sum.
      - asked: [who is gauss, what does by gauss mean]
        reply: >-
          Gauss was a mathematician, said to have found the backwards trick at school. `by gauss`
          uses the fact that 1 + 2 + ... + N is N(N+1)/2.
      - asked: what does keeps its parity mean
        reply: It means that an odd sum stays odd, and an even sum stays even.
      - asked: [why these two cases, why 0 or 3, "why split it into 1, 2 and 0, 3"]
        reply: >-
          N mod 4 can only be 0, 1, 2 or 3. One case shows who wins at 1 and 2, and the other who
          wins at the rest.
    lead-up:
      - ask: >-
          The last proof needs three short words. A game begins with 1 to 5, and you cross out 2
          and 5. What is `initial(sum)` now?
        id: meet-initial
        introduces: initial
        with: {N: 5}
        watch: none
        of: sum
        hints:
          - It is the sum at the start, whatever has happened since.
        questions:
          - asked:
              - does initial change after a move
              - do i use the board before or after
              - does crossing out 2 and 5 matter
            reply: >-
              `initial` looks back to the board at the very start, before anything was crossed out.
      - choose: >-
          `last` is the one number that is left at the end. What is the sum of the board then?
        id: meet-last
        options:
          - 0
          - The same as `last`
          - The same as `initial(sum)`
        answer: The same as `last`
        hints:
          - If only a 4 is left, what do the numbers on the board add up to?
        explain: >-
          So `last` has the same parity as `initial(sum)`. In a proof, `end:` begins the lines
          that say so.
        paraphrases:
          b: the last number|that number|just last|the number that is left
          c: the (starting|first|original) sum
        questions:
          - asked: [how can one number have a sum, how do you add up one number]
            reply: >-
              With nothing else to add, you just read off what is there. Try it on a board that
              holds only a 7.
      - choose: >-
          Say that "Alice wins iff the starting sum is odd". The starting sum is even. What
          follows?
        id: meet-iff
        introduces: iff
        options:
          - Alice wins.
          - Alice does not win.
          - Nothing follows.
        answer: Alice does not win.
        hints:
          - The two sides are true together, or false together.
        paraphrases:
          b: bob wins|(alice|she) loses
          c: cannot (tell|say|know)
        questions:
          - asked: [is iff a typo, why two fs, how is iff different from if]
            reply: >-
              It is short for "if and only if". It works both ways: the two sides are true together,
              or false together.
          - asked: what does what follows mean
            reply: It asks what you can be sure of, from those two facts.
    twin:
      prove: Now prove for which N it is Bob who wins.
      id: every-n-twin
      theorem: Bob always wins iff N mod 4 = 0 or N mod 4 = 3
      allow: [remainders]
      provided: |
        invariant: the parity of the sum
        move:
          let x be the bigger one
          the sum drops by ___
          so the sum keeps its parity
        end:
          last = ___
          initial(sum) = ___ by gauss
          case N mod 4 = 0 or N mod 4 = 3:
            N(N+1)/2 is ___
            so last is even
          case N mod 4 = 1 or N mod 4 = 2:
            N(N+1)/2 is ___
            so last is odd
        qed
      model: |
        invariant: the parity of the sum
        move:
          let x be the bigger one
          the sum drops by 2y
          so the sum keeps its parity
        end:
          last = sum
          initial(sum) = N(N+1)/2 by gauss
          case N mod 4 = 0 or N mod 4 = 3:
            N(N+1)/2 is even
            so last is even
          case N mod 4 = 1 or N mod 4 = 2:
            N(N+1)/2 is odd
            so last is odd
        qed
  - predict: No computer could try every game from 1 to {N}. You do not need to. Who wins?
    id: huge
    with: {N: 1002}
    vary: {N: 1000..9999}
    of: winner
    watch: none
    hints:
      - Use the rule that you have just proved.
      - Divide {N} by 4. Is the remainder 1 or 2?
    mistakes:
      - answer: it depends
        say: Your proof covers every play, so the remainder of {N} decides it.
    explain: >-
      Only the remainder of {N} on dividing by 4 matters: 1 or 2 for Alice, 0 or 3 for Bob.
    questions:
      - asked:
          - how do i work out who wins
          - do i have to add them all up
          - how do i divide such a big number by 4
        reply: >-
          There is no need to add. Your rule needs only N mod 4. 4 goes into every hundred, so the
          last two digits are enough.
      - asked: why can a computer not try every game
        reply: >-
          The first move alone has about half a million choices or more, and each of those has
          nearly as many replies. The games multiply far too fast.
  - choose: Back to the first question. What is the best strategy in this game?
    id: no-strategy
    options:
      - Cross out the odd numbers first.
      - There is no strategy.
      - Keep the numbers small.
      - Copy the other player.
    answer: There is no strategy.
    hints:
      - A strategy is a way of choosing moves that helps you to win. What could a move change?
      - You proved that no move changes the parity of the sum.
    mistakes:
      - answer: Cross out the odd numbers first.
        say: Crossing out two odd numbers writes an even one, and the sum keeps its parity.
      - answer: Keep the numbers small.
        say: That changes how big the last number is, but not whether it is odd.
      - answer: Copy the other player.
        say: A copied move keeps the parity of the sum, like any other.
    explain: >-
      It was a trick question. No move changes who wins, so nobody can play this game well or badly.
    paraphrases:
      b: >
        (is|are) not (1|one|any|a [best] (strategy|1|one))[,] [it does not matter] |
        [it] does not matter |
        (makes|make) no difference |
        nothing you do (matters|makes (a|any) difference|changes (it|anything)) |
        cannot change (it|anything|who wins|the (result|winner)) |
        [already] (decided|fixed|rigged) |
        all the same |
        there is none |
        cannot do anything
    questions:
      - asked: does it matter who goes first
        reply: No. Whoever makes a move, it keeps the parity of the sum.
      - asked: what was the first question
        reply: >-
          Near the start, you were asked what strategy Bob and Alice should use. A strategy is a
          plan for choosing moves.
      - asked: [what is the point of the game, is the game rigged, is it fair]
        reply: Think about what decides the winner, and when.
        later: >-
          It is a trick that looks like a game. The starting sum settles it before anyone moves.
  - choose: And yet Alice can make sure of winning. Which choice matters?
    id: only-choice
    options:
      - The starting list.
      - Her first move.
      - Her very last move.
    answer: The starting list.
    hints:
      - No move changes the parity of the sum. So when is it settled?
      - What does Alice do before Bob's first move?
    mistakes:
      - answer: Her very last move.
        say: Her last move keeps the parity of the sum, like all the others.
      - answer: Her first move.
        say: By then the parity of the sum is already settled.
    paraphrases:
      a: >
        (what|which|picking|choosing|pick|choose|choice of|value of|size of) n |
        how (many numbers|big n|long the list) |
        numbers she (writes|picks|chooses|starts with) |
        the list
    questions:
      - asked:
          - how can alice make sure of winning
          - what does alice get to choose
          - how can a choice matter if there is no strategy
        reply: Read the rules again from the very beginning, and list everything that Alice does.
        later: She writes the list. If its sum is odd, she has won before Bob moves.
  - ask: Be Alice. Write a list of your own, of three numbers or more, that you are sure to win with.
    id: own-list
    find: board
    such-that: Alice wins
    given: "count >= 3 and all(v: v >= 0)"
    model: 2 4 7
    hints:
      - The numbers need not be 1 to N. Type any that you like, with spaces between.
      - Make them add up to an odd number.
    mistakes:
      - answer: 1 3 5 7
        say: Those are all odd, but they add up to 16. It is the sum that decides.
      - answer: 1 2 3
        say: That is the list that Bob could not lose from. Its sum is 6.
    explain: Now go and challenge someone. Be generous, and let them move first.
    questions:
      - asked: [how do i know my list wins, which numbers should i choose]
        reply: >-
          Alice needs the last number to be odd. Think what your proof says about the sum at the
          start.
      - asked:
          - can i repeat numbers
          - can i use any numbers
          - do they have to be in order
          - how many numbers do i need
          - can i use the same number twice
          - does it need to start at 1
        reply: >-
          Any three or more whole numbers will do, if none is negative. They may repeat. Type them
          with spaces between.
