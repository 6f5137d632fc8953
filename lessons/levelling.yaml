lesson: levelling
title: Levelling the piles
game: levelling
minutes: 20
learnt:
  - The number that shows a game must end may be hidden. Squares measure how uneven some piles are.
  - A quantity that only sometimes goes down is not enough. It must go down at every move.
steps:
  - play: >-
      Each number is a pile of stones. A move carries one stone from a pile to another that is at
      least two lower. Type the two piles, like `6 1`. Keep the game going for as long as you can.
    id: first-game
    with: {board: 1 2 6}
    watch: none
    questions:
      - asked: [why must it be two lower, why can i not move from 3 to 2]
        reply: Carrying a stone from a 3 to a 2 would only swap them, and you could do that for ever.
      - asked: [what does at least two lower mean, which piles can i pick]
        reply: >-
          The pile that gets the stone must be smaller by 2 or more. From a 6 you can carry to a 4
          or a 1, but not to a 5.
      - asked: [can i move more than one stone, how many stones move, what does 6 1 mean]
        reply: >-
          Just one stone moves. `6 1` carries it from the pile of 6 to the pile of 1, which become 5
          and 2.
      - asked: [how do i win, what is the aim, who am i playing against, what is the point of this game]
        reply: Nobody wins this one. You play alone, to see whether it can go on for ever.
      - asked: [why did it stop, when is no move possible, when does the game end, why can i not move]
        reply: It stops when no two piles differ by 2 or more.
  - predict: The piles are 1 2 3 8. How high are the four piles when no move is possible?
    id: the-end
    with: {board: 1 2 3 8}
    of: finals
    watch: none
    hints:
      - No stone is lost, so they still add up to 14.
      - At the end no two piles differ by more than 1. Type all four.
    mistakes:
      - answer: 3 3 3 5
        say: The 5 is two higher than a 3, so there is still a move.
    questions:
      - asked: [how do i work it out, what does how high mean]
        reply: >-
          A pile's height is its number of stones. Keep carrying a stone from a high pile to a low
          one, until no move is left.
      - asked: [how do i type four piles, does the order matter, do i type all 4]
        reply: Type the four heights with spaces between them, in any order.
      - asked:
          - why can they not all be equal
          - do they all end up the same
          - can i have half a stone
          - can the piles be different heights at the end
        reply: Stones cannot be cut. Add them up, and see whether they share equally between four piles.
  - choose: Must the game always end? We need a number that goes down at every move. Will `sum` or `count` do?
    id: usual-ones
    options: [The sum will., The count will., Neither will.]
    answer: Neither will.
    hints:
      - Does a move change the number of stones?
      - Does it change the number of piles?
    mistakes:
      - answer: The sum will.
        say: A stone is only carried across, so the sum stays the same.
      - answer: The count will.
        say: Two piles go in and two come out, so the count stays the same.
    paraphrases:
      c: "[neither] (they|both) [both] (stay the same|do not (change|go down)|never change)"
    questions:
      - asked: [why do we need a number that goes down, how does that show it ends]
        reply: >-
          A whole number that goes down at every move, and is never negative, must run out. Then no
          move is left.
      - asked: [is it not obvious that it ends, the piles get closer so why prove it]
        reply: >-
          They do seem to get more even. To be sure, we need a number that measures that, and that
          every move lowers.
      - asked: [what does will do mean, what are sum and count here, how do i check if they go down]
        reply: >-
          `sum` is the number of stones, and `count` is the number of piles. One will do if every
          move makes it smaller. Try a move, and see.
  - choose: How about the gap between the highest pile and the lowest? Which move shows that it does not always go down?
    id: the-gap
    options:
      - 1 1 5 5 becomes 1 2 4 5.
      - 1 3 3 5 becomes 2 3 3 4.
      - 1 3 4 6 becomes 2 3 4 5.
    answer: 1 1 5 5 becomes 1 2 4 5.
    hints:
      - Work out the gap before and after each move.
      - Look for a move after which the highest and the lowest are as they were.
    mistakes:
      - answer: 1 3 3 5 becomes 2 3 3 4.
        say: There the gap goes down from 4 to 2. Look for one where it stays.
      - answer: 1 3 4 6 becomes 2 3 4 5.
        say: There the gap goes down from 5 to 3. Look for one where it stays.
    questions:
      - asked: [why does it have to go down every time, what if it stays the same]
        reply: If some moves leave it as it is, those moves might go on for ever.
      - asked:
          - how do i work out the gap
          - what is the gap
          - what am i looking for
          - which are the highest and lowest
          - how do i work it out
        reply: >-
          Take the lowest pile from the highest, so 2 3 7 has a gap of 5. Look for a move where the
          gap is no smaller afterwards.
      - asked: [what does becomes mean, what are the numbers in the options]
        reply: The first four numbers are the piles before a move. The next four are the piles after it.
    paraphrases:
      a: "1155"
      b: "1335"
      c: "1346"
  - demo: "Squaring makes a high pile count for much more. `sum(v: v^2)` squares each pile v, and adds the results. Watch it."
    id: squares
    with: {board: 1 1 5 5}
    moves: [5 1, 4 2, 5 1, 4 2]
    watch: "sum(v: v^2)"
    questions:
      - asked: [why square them, why squares, where did the squares come from]
        reply: >-
          Squares grow faster and faster. So a high pile loses more from its square than a low pile
          gains. 5 and 1 give 26, but 4 and 2 give 20.
      - asked:
          - where does 52 come from
          - how do i work out the sum of the squares
          - what is v
          - "what does sum(v: v^2) mean"
        reply: >-
          v stands for each pile in turn. Square each pile, and add. For 1 1 5 5, that is 1 + 1 + 25
          + 25, or 52.
      - asked:
          - why does it go down
          - why does the sum of the squares go down
          - what does count for much more mean
        reply: >-
          A high pile has a far bigger square. So it loses more than the low pile gains. 5 and 1
          give 26, but 4 and 2 give 20.
  - ask: >-
      The high pile goes from x to x - 1. By how much does its square drop? Multiply out any
      brackets.
    id: high-pile
    given: x >= 2
    equals: 2x - 1
    hints:
      - From 5 to 4 the square drops by 9. From 6 to 5 it drops by 11.
      - (x - 1)^2 is x^2 - 2x + 1. Take that away from x^2.
    mistakes:
      - answer: 2x + 1
        say: Mind the sign of the 1. From 5 to 4 the drop is 25 - 16.
      - answer: 1
        say: The pile drops by 1, but its square drops by more.
    words:
      (high|big[ger]|tall) pile: x
    questions:
      - asked:
          - how do i work out the drop
          - what does its square mean
          - why is it not just 1
          - what does drop mean
          - how do i work it out
          - do i do x^2 minus (x - 1)^2
        reply: >-
          The pile drops by 1, but we want the fall in its square. That was x^2, and is now (x -
          1)^2. Take the new one from the old one.
      - asked: [what is x, why x - 1]
        reply: x is the number of stones in the high pile. It gives one away, which leaves x - 1.
  - ask: >-
      So the high pile's square drops by 2x - 1. The low pile goes from y to y + 1, so its square
      rises by 2y + 1. By how much does the sum of the squares drop, overall?
    id: both-piles
    given: y >= 0 and x >= y + 2
    equals: 2x - 2y - 2
    hints:
      - Take the rise away from the drop.
      - Simplify (2x - 1) - (2y + 1).
    mistakes:
      - answer: 2x - 2y
        say: Mind the bracket. Taking away 2y + 1 takes away the 1 as well.
      - answer: 2x + 2y
        say: One square drops and the other rises, so take the rise away from the drop.
      - answer: 2y - 2x + 2
        say: That is the change, which is negative. The drop is the other way round.
    explain: A move needs x >= y + 2, so that drop is at least 2. And squares are never negative.
    words:
      (high|big[ger]|tall) pile: x
      (low|small[er]|short) pile: y
    questions:
      - asked: [why does it rise by 2y + 1, why 2y + 1, where does 2y + 1 come from]
        reply: (y + 1)^2 is y^2 + 2y + 1, which is 2y + 1 more than y^2.
      - asked:
          - why take the rise away
          - why subtract
          - do i add or subtract them
          - how do i work it out
          - what do i do with the drop and the rise
        reply: One square falls and the other rises. If you lose 9 and gain 3, you are 6 down overall.
      - asked: [what are x and y, what is y]
        reply: >-
          x is the high pile, and y is the low one. A stone is carried across, so they become x - 1
          and y + 1.
      - asked: [why does it drop by 2x - 1, where does 2x - 1 come from]
        reply: (x - 1)^2 is x^2 - 2x + 1, which is 2x - 1 less than x^2.
  - prove: >-
      Prove that play ends. The theorem adds that the stones are all still there, since
      `initial(sum)` is the sum at the start. The sum of the squares is typed `sum(v: v^2)`.
    id: it-ends
    theorem: finally sum = initial(sum)
    provided: |
      invariant: sum
      decreasing: ___
      move:
        ___
      qed
    model: |
      invariant: sum
      decreasing: sum(v: v^2)
      move:
        let Q = sum(v: v^2)
        Q - Q' = 2x - 2y - 2
        so Q' < Q
      qed
    hints:
      - "decreasing: Which number did you find that goes down at every move?"
      - "move: You have worked out by how much it drops. Say so, as in `it drops by ...`."
      - "move: Why is that drop more than 0? Then say that it goes down."
    mistakes:
      - answer: sum
        say: A stone is only carried across, so the plain sum stays the same.
      - answer: sum^2
        say: That squares the total. Square each pile first, and then add.
    questions:
      - asked: [why is the sum an invariant, why do we need the sum]
        reply: >-
          A stone is only carried across, so none is lost. The theorem says that as well as saying
          that play ends.
      - asked:
          - what do i put in the move
          - how do i say it goes down
          - how do i write the new sum of squares
          - what goes after move
          - what goes in the move
        reply: >-
          Say how much your number falls in one move, using x and y, as in `it drops by ...`. Then
          say `so it goes down`.
      - asked: [what do i put for decreasing, what goes in the first gap]
        reply: >-
          It wants a number that every move makes smaller. You have just worked out the drop in one.
    words:
      (sum|total) of [the] squares: "sum(v: v^2)"
    twin:
      prove: Prove that play ends with as many piles as it began with.
      id: it-ends-twin
      theorem: finally count = initial(count)
      provided: |
        invariant: count
        decreasing: ___
        move:
          ___
        qed
      model: |
        invariant: count
        decreasing: sum(v: v^2)
        move:
          let Q = sum(v: v^2)
          Q - Q' = 2x - 2y - 2
          so Q' < Q
        qed
  - play: >-
      Change the rule. There are two piles, a on the left and b on the right. A move carries a stone
      to the other pile, if that one is at least as high. Type the side that gives, `left` or
      `right`. Does this game end too?
    id: hoarding
    game: variants/hoarding.yaml
    with: {A: 2, B: 3}
    watch: none
    questions:
      - asked: [why does the squares thing not work now, can i use the squares again]
        reply: Now the piles get less even, so the sum of the squares goes up.
      - asked:
          - what does the side that gives mean
          - which side do i type
          - what do left and right do
          - which way does the stone go
        reply: >-
          Type the pile that loses a stone. `left` carries one from the left pile to the right pile.
      - asked:
          - why can i not go right
          - what does at least as high mean
          - why can i not take from the bigger pile
          - why will it not let me do right
        reply: >-
          A stone may go only to a pile that is the same height or higher. So the bigger pile can
          never give.
  - prove: Show that it ends with one pile empty. The piles are a and b, and `left` takes from a.
    id: hoarding-ends
    game: variants/hoarding.yaml
    theorem: finally a = 0 or b = 0
    model: |
      invariant: a >= 0 and b >= 0
      decreasing: ab
      move left:
        a'b' = ab + a - b - 1
        so a'b' < ab
      move right:
        a'b' = ab + b - a - 1
        so a'b' < ab
      qed
    hints:
      - "decreasing: Now the piles get less even. Try 4 4, 3 5, 2 6, 1 7. What goes down?"
      - "decreasing: The smaller pile is `min(a, b)`. Multiplying the two piles is another way."
      - "move: Say what your number is after the move, and compare it with what it was."
    mistakes:
      - answer: a
        say: "`left` lowers a, but `right` raises it. Which pile gives, whichever side it is on?"
      - answer: a^2 + b^2
        say: That went down when the piles got more even. Now it goes up.
    words:
      (smaller|lower|smallest|lowest) (pile|one): min(a, b)
      (bigger|higher|biggest|highest) (pile|one): max(a, b)
      left pile: a
      right pile: b
    questions:
      - asked: [how do i write the smaller one of a and b, how do i type the smaller pile]
        reply: The smaller of two numbers is typed with `min`, so `min(3, 8)` is 3.
      - asked: [what goes down here, what do i put for decreasing, why can i not use a, why does a not work]
        reply: >-
          Either side may be the one that gives, so a or b alone will not do. Play from 2 3 and from
          3 2, and look for something that falls in both.
      - asked: [what invariant do i need, what do i put for the invariant]
        reply: You need only that neither pile is ever negative.
      - asked: [why two moves, why move left and move right]
        reply: There are two kinds of move, and your number must go down for both.
      - asked: [what do i write in the move, what do i put for move left]
        reply: >-
          After `left`, the piles are a - 1 and b + 1. Work out your number for those, and compare
          it with what it was.
      - asked:
          - what does a = 0 or b = 0 mean
          - what does the theorem mean
          - what does ends with one pile empty mean
        reply: The game ends, and then the left pile or the right pile is empty.
    twin:
      prove: Show that this game ends with all of its stones still there.
      id: hoarding-ends-twin
      game: variants/hoarding.yaml
      theorem: finally a + b = initial(a + b)
      model: |
        invariant: a + b
        invariant: a >= 0 and b >= 0
        decreasing: ab
        move left:
          a'b' = ab + a - b - 1
          so a'b' < ab
        move right:
          a'b' = ab + b - a - 1
          so a'b' < ab
        qed
