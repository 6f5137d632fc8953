lesson: recurrences
title: Recurrences
minutes: 25
learnt:
  - A recurrence gives a first value, and a rule for getting each value from the one before.
  - To find a formula, work out some values and guess. To prove it, use induction.
  - The first value gives the base, and the rule gives the step.
steps:
  - ask: >-
      There are three pegs. On one is a tower of discs, with the biggest at the bottom. You move one
      disc at a time, and never put it on a smaller one. Try it with coins. What is the fewest moves
      that take a tower of 2 discs to another peg?
    id: two-discs
    equals: 3
    hints:
      - The small disc has to get out of the way first.
      - Move the small one, and then the big one. Are you finished?
    mistakes:
      - answer: 2
        say: After two moves the discs are on different pegs. The small one must go back on top.
    questions:
      - asked: [can i use the middle peg, can i use the spare peg]
        reply: >-
          Yes. A disc may go on any of the three pegs, as long as it does not land on a smaller
          disc.
      - asked: [what is a peg, what is a disc, what does the tower look like, what if i have no coins]
        reply: >-
          A peg is a stick, and the discs are rings that slide onto it. Three spots on a desk and
          two scraps of paper, big and small, will do.
      - asked: [can i move both together, can i move the bottom disc, can i put the big one on the small one]
        reply: No. You move only a top disc, one at a time, and never onto a smaller one.
      - asked: [does it matter which peg, which peg does it have to end on]
        reply: Either of the other pegs will do, as long as the whole tower ends up on it.
  - ask: >-
      Say that some tower takes m moves. Now put one bigger disc under it. You must move the tower off
      that disc, move the disc, and move the tower back on top. How many moves is that?
    id: one-more
    equals: 2m + 1
    hints:
      - Count the three stages one by one.
      - The tower moves twice, and the big disc moves once.
    mistakes:
      - answer: m + 1
        say: That frees the big disc and moves it. The tower still has to go back on top.
      - answer: 2m
        say: That moves the tower twice. The big disc takes a move too.
    words:
      tower|moves for the tower: m
    questions:
      - asked: [why does the tower move twice, where does the tower go]
        reply: >-
          The big disc can move only when the whole tower is off it, and on the spare peg.
          Afterwards the tower must go back on top.
      - asked:
          - what is m
          - how many discs are there
          - how can i answer without knowing m
          - what does m stand for
          - how do i work it out
        reply: >-
          m is the number of moves that the old tower takes, however many discs it has. Answer with
          a formula in m.
      - asked: [why put it under, why add a bigger disc]
        reply: >-
          It makes a tower with one more disc. Then we can get each tower's moves from the one
          before.
  - predict: |
      Write u(n) for the moves that n discs take. It is one number, and not u times n. Here is all that we know.

          define u(0) = 0, u(n+1) = 2u(n) + 1

      A first value, with a rule for the next, is called a recurrence. It gives u(1) = 1 and u(2) = 3. What is u({n})?
    id: run-it
    define: u(0) = 0, u(n+1) = 2u(n) + 1
    with: {n: 5}
    vary: {n: 4..7}
    of: u(n)
    hints:
      - Double, and add 1. So u(3) is 7.
      - Keep going, one disc at a time, until you have {n}.
    questions:
      - asked: [what does u(n+1) mean, what is u]
        reply: u(n) is the number of moves for n discs. So u(n+1) is the number for one disc more.
      - asked: [why is u(0) 0, why start from 0, what does u(0) = 0 mean]
        reply: With no discs there is nothing to move. The rule then gives u(1) = 1, as it should.
      - asked:
          - why 2u(n) + 1
          - where does the rule come from
          - why double and add 1
          - what does 2u(n) mean
          - why times 2 plus 1
        reply: The smaller tower moves twice, which is 2 times u(n). The big disc moves once.
      - asked: [why is u(2) 3, how do i get u(3), how do i work it out]
        reply: >-
          Double the value before, and add 1. u(1) is 1, so u(2) is 2 times 1, plus 1. Get u(3) from
          u(2) in the same way.
  - ask: The values from u(1) on are 1, 3, 7, 15, 31. Reaching u(64) like that would be slow. Guess a formula in n that goes straight there.
    id: guess
    given: n >= 0
    equals: 2^n - 1
    hints:
      - Add 1 to each value.
      - 2, 4, 8, 16, 32 are powers. `3^n` is how to type a power of 3.
    mistakes:
      - answer: 2n - 1
        say: That fits 1 and 3, but then gives 5 in place of 7.
      - answer: 2^n
        say: Very close. Compare 2, 4, 8 with 1, 3, 7.
      - answer: n^2 - n + 1
        say: That fits 1, 3 and 7, but then gives 13 in place of 15.
    words:
      "[number of] discs": n
    questions:
      - asked: [why do we need a formula, why not just use the rule]
        reply: The rule needs every value before the one that you want. A formula goes straight there.
      - asked:
          - how do i guess a formula
          - how do i find the formula
          - what is the pattern
          - how am i supposed to guess
          - how do i work it out
        reply: >-
          Each value is roughly double the last. Write down a list that doubles exactly, and compare
          the two.
      - asked: [why 64, what is u(64)]
        reply: An old story tells of a tower of 64 discs. Here it is just an example of a big number.
      - asked: [can i use u in it, why can i not say double and add 1, what does goes straight there mean]
        reply: >-
          That needs the value before. We want a formula with only n in it, so that putting in 5
          gives 31 at once.
  - choose: The formula fits five values. But n^2 - n + 1 fits the first three, and then fails. What would make us sure of ours?
    id: be-sure
    options:
      - Checking it for a hundred more values.
      - Showing that it starts right, and obeys the same rule.
    answer: Showing that it starts right, and obeys the same rule.
    hints:
      - Could a formula fit a hundred values, and fail at the next?
      - Two lists begin alike, and each goes on by "double and add 1". Can they ever differ?
    mistakes:
      - answer: Checking it for a hundred more values.
        say: That would be a good sign, but it says nothing about the value after those.
    explain: That is induction. The first value gives the base, and the rule gives the step.
    paraphrases:
      a: (try|test|check)[ing] more|more examples
      b: induction|prov(e|ing) it|a proof|follows the [same] rule
    questions:
      - asked: [where did n^2 - n + 1 come from, why does n^2 - n + 1 fail]
        reply: >-
          It is another guess that someone might make. It gives 1, 3 and 7, but then 13 in place of
          15.
      - asked: [what does obeys the same rule mean, what does starts right mean]
        reply: >-
          It starts right if it gives 0 for n = 0. It obeys the rule if each of its values is double
          the one before, plus 1.
      - asked: [why are five values not enough, why is checking not enough]
        reply: A formula can fit for a while, and then fail. We need a reason that covers every n.
  - walk: Here is the proof. The step uses the rule first, and then the formula for u(n).
    id: towers
    define: u(0) = 0, u(n+1) = 2u(n) + 1
    theorem: n >= 0 implies u(n) = 2^n - 1
    model: |
      induction on n from 0
      base:
        u(0) = 0
      step:
        u(n+1) = 2u(n) + 1
        = 2(2^n - 1) + 1
        = 2^(n+1) - 1
      qed
    questions:
      - asked: why can we put 2^n - 1 for u(n)
        reply: In the step, the formula is already known for n. We use it to reach n + 1.
      - asked: [why is 2(2^n - 1) + 1 the same as 2^(n+1) - 1, where does 2^(n+1) come from]
        reply: Twice 2^n is 2^(n+1), and twice -1 is -2. Adding 1 leaves 2^(n+1) - 1.
      - asked: [where did u(n) go, where does 2(2^n - 1) come from, how does 2u(n) turn into 2(2^n - 1)]
        reply: We put 2^n - 1 in its place. In the step, the formula is already known for n.
      - asked:
          - what is the difference between the rule and the formula
          - which is the rule and which is the formula
        reply: >-
          The rule gets each value from the one before, as u(n+1) = 2u(n) + 1 does. The formula, 2^n
          - 1, uses only n.
      - asked: [why does the base prove it, why is the base u(0) = 0]
        reply: With n = 0, the formula gives 2^0 - 1, which is 0. That agrees with u(0).
    lead-up:
      - ask: Check the key step first. A tower takes 2^n - 1 moves. Double that, and add 1. What do you get, as simply as you can?
        id: meet-step
        given: n >= 0
        equals: 2^(n+1) - 1
        hints:
          - Doubling 2^n gives 2^(n+1). Doubling the - 1 gives - 2.
        mistakes:
          - answer: 2^(n+1)
            say: Double the - 1 as well, before you add 1.
          - answer: 4^n - 1
            say: Doubling 2^n adds 1 to the power. Twice 2^3 is 2^4.
        explain: That is the same formula, with n + 1 in place of n.
        questions:
          - asked: [how do i double 2^n, how do i double 2^n - 1]
            reply: >-
              Double each part. 2^n is n twos multiplied together, so doubling it puts in one more
              two.
          - asked: [how do i type n + 1 as a power, how do i type a long power]
            reply: Put the power in brackets, as in `5^(n+2)`.
          - asked: [why are we doubling, why double that]
            reply: >-
              Doubling and adding 1 is the rule for one more disc. We are checking that our formula
              obeys it.
  - prove: If discs may move only to the next peg along, crossing from end to end takes t(n) moves, where t(0) = 0 and t(n+1) = 3t(n) + 2. Fill the gaps.
    id: slow-towers
    define: t(0) = 0, t(n+1) = 3t(n) + 2
    theorem: n >= 0 implies t(n) = 3^n - 1
    provided: |
      induction on n from 0
      base:
        t(0) = ___
      step:
        t(n+1) = 3t(n) + ___
        = 3(___) + 2
        = 3^(n+1) - 1
      qed
    model: |
      induction on n from 0
      base:
        t(0) = 0
      step:
        t(n+1) = 3t(n) + 2
        = 3(3^n - 1) + 2
        = 3^(n+1) - 1
      qed
    hints:
      - No discs take no moves.
      - The rule is "times 3, and add 2".
      - In the step you may put the formula in place of t(n).
    mistakes:
      - answer: 3^n
        say: The formula for t(n) is one less than that.
    questions:
      - asked: [why 3t(n) + 2, why times 3]
        reply: >-
          The big disc now needs 2 moves. The tower must cross from end to end before, between and
          after them, which is 3 times.
      - asked: [what is t, what does t(n) mean, what does 3t(n) mean]
        reply: >-
          t(n) is the number of moves for n discs, under the new rule. 3t(n) is 3 times that number.
      - asked: [what does the next peg along mean, what does end to end mean]
        reply: >-
          The pegs stand in a row, and a disc may not jump over the middle one. The tower must go
          from the left peg to the right.
      - asked: [what goes in the bracket, what do i put in place of t(n)]
        reply: >-
          The bracket stands where t(n) was. In the step, you may use what the theorem says about
          t(n).
    twin:
      prove: Now s(0) = 0 and s(n+1) = 5s(n) + 4. Fill the gaps.
      id: slow-towers-twin
      define: s(0) = 0, s(n+1) = 5s(n) + 4
      theorem: n >= 0 implies s(n) = 5^n - 1
      provided: |
        induction on n from 0
        base:
          s(0) = ___
        step:
          s(n+1) = 5s(n) + ___
          = 5(___) + 4
          = 5^(n+1) - 1
        qed
      model: |
        induction on n from 0
        base:
          s(0) = 0
        step:
          s(n+1) = 5s(n) + 4
          = 5(5^n - 1) + 4
          = 5^(n+1) - 1
        qed
  - ask: Here is a new recurrence, with v(0) = 2 and v(n+1) = 2v(n) - 1. Work out a few values, and guess a formula for v(n).
    id: guess-again
    given: n >= 0
    equals: 2^n + 1
    hints:
      - From v(0) on, the values are 2, 3, 5, 9, 17.
      - Compare them with 1, 2, 4, 8, 16.
    mistakes:
      - answer: n + 2
        say: That fits 2 and 3, but v(2) is 5.
      - answer: 2^n - 1
        say: That was the towers. It gives 0 for n = 0, and here we start from 2.
    questions:
      - asked: [how do i work out v(1), how do i get the next value, how do i find v(2), how do i work it out]
        reply: >-
          Put the value that you have into the rule. v(1) is 2 times v(0), less 1. Then v(2) comes
          from v(1) in the same way.
      - asked: [why is 2^0 1, what is 2 to the power 0]
        reply: Each step down halves the power, as in 8, 4, 2. So the next one, 2^0, is 1.
      - asked: [what is v, what does v(n) mean, what does 2v(n) mean]
        reply: >-
          v is the name of a new list of numbers, v(0), v(1), v(2) and so on. 2v(n) - 1 says to
          double one, and take 1 away.
      - asked: [does n start at 0, is the first one n = 0 or n = 1]
        reply: It starts at 0. So your formula must give 2 when n is 0.
      - asked: [how do i guess the formula, how do i find the formula, what is the pattern]
        reply: List five values. Write a list that doubles exactly underneath, and compare the two.
      - asked: [what is v(0), why is v(0) 2]
        reply: It is the first number in the list. We are simply told that it is 2.
  - prove: Prove your formula, from v(0) = 2 and v(n+1) = 2v(n) - 1. Begin with `induction on n from 0`.
    id: own-proof
    define: v(0) = 2, v(n+1) = 2v(n) - 1
    theorem: n >= 0 implies v(n) = 2^n + 1
    model: |
      induction on n from 0
      base:
        v(0) = 2
      step:
        v(n+1) = 2v(n) - 1
        = 2(2^n + 1) - 1
        = 2^(n+1) + 1
      qed
    hints:
      - Begin with `induction on n from 0`.
      - "base: Say what v(0) is."
      - "step: Write v(n+1) by the rule. Then put the formula in place of v(n)."
    mistakes:
      - answer: v(n+1) = 2v(n) + 1
        say: That was the rule for the towers. This one takes 1 away.
    questions:
      - asked: [what do i write in the step, how do i start the step]
        reply: >-
          Start from v(n+1), and write it by the rule. You already know the formula for v(n), so put
          that in.
      - asked: [what do i put for the base, how do i do the base, what is the base here]
        reply: Say what v(0) is. It must agree with the formula at n = 0.
      - asked: [what do i do with v(n), how do i get rid of v(n)]
        reply: In the step, the formula is already known for n. So put it in place of v(n), in brackets.
      - asked: [how do i simplify it, how do i finish the step, how do i get 2^(n+1)]
        reply: Double each part of the bracket, and collect the plain numbers. Twice 2^n is 2^(n+1).
      - asked: [what formula am i proving, what do i have to show]
        reply: You are proving that v(n) = 2^n + 1, for every n from 0 on.
    twin:
      prove: Now w(0) = 3 and w(n+1) = 2w(n) - 2. Prove its formula.
      id: own-proof-twin
      define: w(0) = 3, w(n+1) = 2w(n) - 2
      theorem: n >= 0 implies w(n) = 2^n + 2
      model: |
        induction on n from 0
        base:
          w(0) = 3
        step:
          w(n+1) = 2w(n) - 2
          = 2(2^n + 2) - 2
          = 2^(n+1) + 2
        qed
