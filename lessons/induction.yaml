lesson: induction
title: Proof by induction
minutes: 25
learnt:
  - Induction proves a claim for every n in two parts. It holds for the first n, and whenever it holds for n it holds for n + 1.
  - It is the idea of an invariant again, where the only move is adding 1.
steps:
  - predict: Add up the odd numbers. 1 + 3 is 4, and 1 + 3 + 5 is 9. What do the first {n} odd numbers add up to?
    id: odd-sums
    with: {n: 10}
    vary: {n: 6..20}
    of: sum(i, 1, n, 2i - 1)
    hints:
      - The next two totals are 16 and 25.
      - 1, 4, 9, 16, 25. What kind of numbers are those?
    explain: The totals go 1, 4, 9, 16. It seems that the first n odd numbers add up to n^2.
    questions:
      - asked: [is there a shortcut, do i have to add them all up, is there a pattern, is there a quicker way]
        reply: >-
          You can add them all. Or write down the total after each odd number, and look for a
          pattern.
      - asked: [where do i stop, which are the first odd numbers]
        reply: >-
          Start at 1, and go 1, 3, 5, 7, until you have as many numbers as the question says. The
          first four add up to 16.
  - ask: |
      Here is why. Each odd number wraps round a square, and makes the next square.

          a b c d
          b b c d
          c c c d
          d d d d

      A square has n^2 letters. How many must you add to make (n + 1)^2? Give your answer as simply as you can.
    id: next-layer
    equals: 2n + 1
    hints:
      - From 3 by 3 to 4 by 4 takes seven d's.
      - You add a row of n, a column of n, and a corner.
    mistakes:
      - answer: 2n
        say: That is a row and a column. There is a corner too.
      - answer: 2n - 1
        say: That was the layer before. From n = 3 you add 7.
    words:
      side|width: n
    questions:
      - asked:
          - what do the letters in the picture mean
          - what does the picture show
          - what are a b c d for
          - what is abcd
        reply: >-
          Each letter is one layer. There is 1 a, and then 3 b's, 5 c's and 7 d's. Each layer makes
          the square one bigger.
      - asked: [what does wraps round mean, where are the odd numbers in the picture, why are there 7 d's]
        reply: >-
          Look at the d's. They make an L along two sides of the 3 by 3 square, and turn it into 4
          by 4. Each L has an odd number of letters.
      - asked: [why n^2 letters, what is n, what does (n + 1)^2 mean]
        reply: >-
          n is the length of a side, so there are n rows of n letters. The next square has n + 1
          rows of n + 1.
      - asked:
          - how do i work it out
          - do i answer with n
          - how do i count the letters to add
          - what do you mean add
          - how many must i add
        reply: >-
          Count the new letters down the side, along the bottom and in the corner. Give the total as
          a formula in n.
  - choose: So "the first n odd numbers add up to n^2" is true for n = 1. And whenever it is true for one n, it is true for the next. What is that like?
    id: like-invariant
    options:
      - Showing an invariant.
      - Trying a great many examples.
      - Finding a counterexample.
    answer: Showing an invariant.
    hints:
      - Think of going from n to n + 1 as a move in a game.
      - Which two things did you check, for the sum in the difference game?
    mistakes:
      - answer: Trying a great many examples.
        say: Examples stop somewhere. This reaches every n, one step after another.
      - answer: Finding a counterexample.
        say: A counterexample shows that a claim is false. This shows that it is true.
    explain: An invariant is true at the start, and kept by every move. Here the only move is from n to n + 1. This is called induction. The start is the base, and the move is the step.
    paraphrases:
      a: never changes|(does not|not) change|stays (the same|true)
    questions:
      - asked: [what does true for the next mean, why is it true for the next]
        reply: >-
          If the odd numbers so far make a square, the next odd number wraps round it and makes the
          next square.
      - asked: why is it true for n = 1
        reply: The first odd number is 1, and 1^2 is 1 too.
      - asked: [what has this got to do with games, what does what is that like mean]
        reply: >-
          We checked a start, and that each step keeps the claim true. Where in the games did you
          make two checks like those?
  - walk: "`sum(i, 1, n, 2i - 1)` adds up 2i - 1, for each i from 1 to n. Here is the proof."
    id: first-proof
    theorem: n >= 1 implies sum(i, 1, n, 2i - 1) = n^2
    model: |
      induction on n from 1
      base:
        sum(i, 1, 1, 2i - 1) = 1
      step:
        sum(i, 1, n + 1, 2i - 1) = sum(i, 1, n, 2i - 1) + 2n + 1
        = n^2 + 2n + 1
        = (n + 1)^2
      qed
    questions:
      - asked: [why 2i - 1, what is i]
        reply: i counts 1, 2, 3 and so on. Then 2i - 1 goes 1, 3, 5, which are the odd numbers.
      - asked: where does 2n + 1 come from
        reply: It is the next odd number. Put n + 1 in place of i, and 2(n + 1) - 1 is 2n + 1.
      - asked: [why can we swap the sum for n^2, why can we assume it for n]
        reply: >-
          The step only says that if it holds for n, then it holds for n + 1. So inside the step you
          may use it for n.
      - asked: [why n + 1, how does that prove it for every number]
        reply: >-
          The base gives 1. The step turns that into 2, then 3, and so on. Every number is reached
          in the end.
      - asked: [why does the line start with =, why is there nothing before the equals]
        reply: It carries on from the line above, to save writing the left side again.
      - asked: [why is the base 1, what does from 1 mean, "what does sum(i, 1, 1, 2i - 1) mean"]
        reply: >-
          The claim starts at n = 1. There the sum has just one number in it, which is 1, and 1^2 is
          1 too.
      - asked: [how does it become (n + 1)^2, why is n^2 + 2n + 1 the same as (n + 1)^2]
        reply: Multiply out (n + 1)(n + 1). You get n^2 + n + n + 1.
    lead-up:
      - ask: >-
          We need a short way to write a long sum. `sum(i, 1, 3, 10i)` works out 10i for i = 1,
          2 and 3, and adds the results, to get 60. What is `sum(i, 1, 4, 2i - 1)`?
        id: meet-sum
        such-that: s = 16
        model: 16
        hints:
          - With i = 1, 2i - 1 is 1. Go on up to i = 4, and add.
        questions:
          - asked: [how does it get 60, where does 60 come from, what does 10i mean]
            reply: 10i is 10 times i. With i = 1, 2 and 3 that is 10, 20 and 30, which add up to 60.
          - asked:
              - what do the 1 and 4 mean
              - what are the numbers in the brackets
              - why are there commas
              - how do i work it out
            reply: >-
              They say that i starts at 1 and stops at 4. The last part is what you work out for
              each i.
      - choose: >-
          The `base` of an induction checks the claim for the first n. The `step` goes from each
          n to the next. With a base at 1, how often is the step used to reach n = 4?
        id: meet-induction
        introduces: induction
        options:
          - Once
          - Three times
          - Four times
        answer: Three times
        hints:
          - From 1 to 2, from 2 to 3, and so on.
        paraphrases:
          a: 1 time
          b: thrice
        questions:
          - asked: [does the base count as a step, how do i count the steps]
            reply: >-
              The base is not a step. It puts you at 1, and each use of the step takes you one
              further.
  - choose: The step used the claim for n. Is that not assuming what we want to prove?
    id: circular
    options:
      - Yes. The proof goes round in a circle, so induction is only a good guess.
      - No. The step only passes the claim on, and the base starts it off.
    answer: No. The step only passes the claim on, and the base starts it off.
    hints:
      - How do you know that it holds for n = 2? And then for n = 3?
      - Think of a row of dominoes. Each knocks over the next, and you push the first.
    mistakes:
      - answer: Yes. The proof goes round in a circle, so induction is only a good guess.
        say: The base gives n = 1 outright. The step then gives 2 from 1, and 3 from 2. Nothing leans on itself.
    paraphrases:
      a: circular|cheating
      b: dominoes|chain|passes it (on|along)
    questions:
      - asked: [where did it use the claim, what is the claim for n]
        reply: >-
          The claim is that the first n odd numbers add up to n^2. The step used it to put n^2 in
          place of that sum.
      - asked: [what does goes round in a circle mean, what is a circular proof]
        reply: It means using a claim as its own reason, as in "it is true because it is true".
      - asked: [what does passes the claim on mean, what does starts it off mean]
        reply: >-
          To pass it on is to show that if it is true for one number, it is true for the next. To
          start it off is to check the first number.
  - prove: You used the sum of 1 to n in the difference game. Now prove it. Fill the gaps.
    id: gauss
    theorem: n >= 1 implies sum(i, 1, n, i) = n(n+1)/2
    provided: |
      induction on n from 1
      base:
        sum(i, 1, 1, i) = ___
      step:
        sum(i, 1, n + 1, i) = sum(i, 1, n, i) + ___
        = ___ + n + 1
        = (n+1)(n+2)/2
      qed
    model: |
      induction on n from 1
      base:
        sum(i, 1, 1, i) = 1
      step:
        sum(i, 1, n + 1, i) = sum(i, 1, n, i) + n + 1
        = n(n+1)/2 + n + 1
        = (n+1)(n+2)/2
      qed
    hints:
      - The sum from 1 to 1 has just one number in it.
      - The sum up to n + 1 is the sum up to n, and one more number.
      - In the step you may use the formula for the sum up to n.
    mistakes:
      - answer: n
        say: n is already in the sum up to n. Which number comes after it?
      - answer: n^2
        say: That was the sum of the odd numbers. Use the formula in this theorem.
    questions:
      - asked: [why add n + 1, why n + 1]
        reply: >-
          The step goes from n to the next number, n + 1. The new sum is the old one, with one more
          number on the end.
      - asked: [why (n+1)(n+2)/2, where does the last line come from]
        reply: It is the formula n(n+1)/2, with n + 1 in place of n. That is what the step has to reach.
      - asked: ["what does sum(i, 1, 1, i) mean", why is i there twice, "what does sum(i, 1, n, i) mean"]
        reply: >-
          The first i names the counter, and the last says what to add. So `sum(i, 1, 4, i)` is 1 +
          2 + 3 + 4.
      - asked: [why divide by 2, where does n(n+1)/2 come from, why is it over 2]
        reply: >-
          Write 1 to n forwards, and again backwards underneath. That makes n pairs, each worth n +
          1, and counts everything twice.
      - asked: [what goes in the last gap, what can i put in place of the sum]
        reply: >-
          The gap takes the place of the sum up to n. In the step you may use what the theorem says
          about that.
      - asked: [what goes in the second gap, what do i add to the sum, what do i add on]
        reply: >-
          Compare 1 + 2 + 3 with 1 + 2 + 3 + 4. What is the extra number, when the sum goes up to n
          + 1?
      - asked: [what goes in the base, what goes in the first gap]
        reply: The base is the sum from 1 up to 1. Work out what that comes to.
    twin:
      prove: Now add up the even numbers. Fill the gaps.
      id: gauss-twin
      theorem: n >= 1 implies sum(i, 1, n, 2i) = n(n+1)
      provided: |
        induction on n from 1
        base:
          sum(i, 1, 1, 2i) = ___
        step:
          sum(i, 1, n + 1, 2i) = sum(i, 1, n, 2i) + ___
          = ___ + 2n + 2
          = (n+1)(n+2)
        qed
      model: |
        induction on n from 1
        base:
          sum(i, 1, 1, 2i) = 2
        step:
          sum(i, 1, n + 1, 2i) = sum(i, 1, n, 2i) + 2n + 2
          = n(n+1) + 2n + 2
          = (n+1)(n+2)
        qed
  - choose: Someone claims that 2n + 1 is always even. "If 2n + 1 is even, then adding 2 keeps it even, so it holds for n + 1." What is wrong?
    id: no-base
    options: [Nothing is wrong., The step is wrong., There is no base.]
    answer: There is no base.
    hints:
      - Is even plus 2 even?
      - Is there any n for which the claim is true?
    mistakes:
      - answer: The step is wrong.
        say: The step is fine, since even plus 2 is even. But it has nothing to pass on.
      - answer: Nothing is wrong.
        say: Try n = 1.
    paraphrases:
      c: >
        (not|never) (work|true|even|hold) (for|at|when|to) [n =|n is|the] (0|1|start|begin|first) |
        no (start|starting|first) |
        (not|never) (check|checked|show|showed|test|tested|prove|proved) [it for|it at] [the] (first|start|base|n = 1|1) |
        (not|never) (get[s] started|start[s])
    questions:
      - asked: why do we need a base
        reply: The step only passes the claim along. Think of a row of dominoes that nobody pushes.
      - asked: [why adding 2, where does adding 2 come from]
        reply: Putting n + 1 in place of n gives 2(n + 1) + 1. That is 2 more than 2n + 1.
      - asked: [is 2n + 1 not odd, how can 2n + 1 be even]
        reply: >-
          It is odd, so the claim is false. Go through what an induction needs, and see where this
          one slips.
  - ask: 4^n - 1 goes 3, 15, 63, 255. Each is 4 times the one before, plus what?
    id: next-power
    equals: 3
    hints:
      - 4 times 3 is 12. How far is that from 15?
      - Check it with 4 times 15, and 63.
    mistakes:
      - answer: 12
        say: That is 15 - 3. Multiply the 3 by 4 first.
    questions:
      - asked: [where does 63 come from, "where do 3, 15, 63 and 255 come from", what does 4^n - 1 mean]
        reply: Put n = 1, 2, 3 and 4. The powers of 4 are 4, 16, 64 and 256, and then you take 1 away.
      - asked: [what does the one before mean, how do i work it out, what does plus what mean]
        reply: >-
          It is the number just before in the list. Multiply 15 by 4, and see how much more you need
          to reach 63.
      - asked: [why are we doing this, what is this for]
        reply: It links each number to the one before. The step of the next proof needs that link.
  - prove: Show that they are all multiples of 3. Begin with `induction on n from 1`. In the step, you already know that 3 divides 4^n - 1.
    id: powers
    theorem: n >= 1 implies 3 divides 4^n - 1
    model: |
      induction on n from 1
      base:
        4^1 - 1 = 3
      step:
        4^(n+1) - 1 = 4(4^n - 1) + 3
        so 3 divides 4^(n+1) - 1
      qed
    hints:
      - Begin with `induction on n from 1`.
      - "base: Work out 4^1 - 1, and then say that 3 divides it."
      - "step: Write 4^(n+1) - 1 as 4 times the one before, plus 3."
    mistakes:
      - answer: 4^(n+1) - 1 = 4(4^n - 1)
        say: Multiply out the right side, and it ends in - 4. How much must you add, to get - 1?
      - answer: assume it is true for n
        say: The step does that for you. Go on to write 4^(n+1) - 1 in terms of 4^n - 1.
    questions:
      - asked: why write it as 4 times the one before
        reply: >-
          You know something about the one before. Writing the new number with it lets you use that.
      - asked: [what do i write for the base, how do i do the base, what do i put in the base]
        reply: Put n = 1, and say what 4^1 - 1 comes to.
      - asked: [how do i already know that, why do we already know that 3 divides it]
        reply: >-
          The step shows only that if it is true for n, it is true for n + 1. So inside the step,
          you may use it for n.
      - asked:
          - what do i do in the step
          - how do i split 4^(n+1)
          - how do i write the next one
          - how do i use 3 divides 4^n - 1
        reply: >-
          4^(n+1) is 4 times 4^n. Write 4^(n+1) - 1 using 4^n - 1, by the pattern that you have just
          found.
      - asked: [where does the + 3 come from, why plus 3]
        reply: 4(4^n - 1) is 4^(n+1) - 4. You must add 3 to get 4^(n+1) - 1.
    twin:
      prove: Show that 6^n - 1 is always a multiple of 5.
      id: powers-twin
      theorem: n >= 1 implies 5 divides 6^n - 1
      model: |
        induction on n from 1
        base:
          6^1 - 1 = 5
        step:
          6^(n+1) - 1 = 6(6^n - 1) + 5
          so 5 divides 6^(n+1) - 1
        qed
  - prove: Last, an inequality. Show that doubling always stays ahead of counting.
    id: doubling
    theorem: n >= 1 implies 2^n > n
    model: |
      induction on n from 1
      base:
        2^1 > 1
      step:
        2^(n+1) = 2 * 2^n
        > 2n
        >= n + 1
      qed
    hints:
      - Use induction on n, from 1.
      - "step: 2^(n+1) is twice 2^n, so it is more than 2n. How does 2n compare with n + 1?"
    mistakes:
      - answer: 2^(n+1) = 2^n + 2
        say: Adding 1 to the power doubles the number. 2^4 is 16, and 2^3 is 8.
      - answer: 2n > n + 1
        say: They are equal when n is 1. `>=` is all that you need.
    questions:
      - asked: why is 2^(n+1) twice 2^n
        reply: The power counts the 2s that are multiplied. One more 2 doubles it.
      - asked: [what does stays ahead of counting mean, what does 2^n > n mean, what is doubling]
        reply: >-
          Doubling goes 2, 4, 8, 16, which is 2^n. Counting goes 1, 2, 3, 4, which is n. The first
          is always the bigger.
      - asked: [how do i do induction with >, how do i start, how do i prove an inequality]
        reply: >-
          It has the same parts as before. Check n = 1. Then use 2^n > n to show the same for n + 1.
      - asked: [what can i use in the step, what do i do in the step]
        reply: You know that 2^n > n, and that n >= 1. Think what doubling both sides gives.
      - asked: why is 2n >= n + 1
        reply: 2n is n + n, and n is at least 1.
      - asked: [what do i write for the base, what do i put in the base]
        reply: Put n = 1 in the claim, and write what it says.
    twin:
      prove: Show that tripling stays ahead of counting in twos.
      id: doubling-twin
      theorem: n >= 1 implies 3^n > 2n
      model: |
        induction on n from 1
        base:
          3^1 > 2
        step:
          3^(n+1) = 3 * 3^n
          > 6n
          >= 2(n + 1)
        qed
