lesson: strong-induction
title: Strong induction
minutes: 25
learnt:
  - In strong induction, the step may use the claim for every earlier number, and not only the last.
  - It is plain induction on a bigger claim, "it holds for every m up to n".
  - If the step reaches back by 3, then the base needs three numbers in a row.
steps:
  - ask: You have plenty of stamps worth 3 and 5. How many of each make 14? Give a, the number of 3s, and then b, the number of 5s.
    id: fourteen
    such-that: a >= 0 and b >= 0 and 3a + 5b = 14
    model: 3 1
    hints:
      - Try using one 5.
      - That leaves 9 to make from 3s.
    mistakes:
      - answer: 1 3
        say: That makes 18. Give the number of 3s first.
    questions:
      - asked:
          - do i have to use both stamps
          - can i use none of one
          - can i use the same stamp twice
          - can i use only 3s
          - how many stamps can i use
          - can i use more than 2 stamps
        reply: You may use any number of each, and that includes none.
      - asked: [what are a and b, how do i type both numbers, which number goes first]
        reply: >-
          Type two numbers. The first is how many 3s you use, and the second is how many 5s. So `2
          4` would make 6 + 20.
      - asked: [what does worth 3 and 5 mean, how do i work it out, what do stamps have to do with it]
        reply: >-
          Think of coins worth 3 and 5. Choose some 5s, and see whether 3s can make up the rest
          exactly.
  - ask: Some amounts cannot be made, such as 1, 2 and 4. Try the amounts up to 15. What is the biggest that you cannot make?
    id: biggest-gap
    equals: 7
    hints:
      - 5 is one stamp, and 6 is 3 + 3. Keep going.
      - 8 is 3 + 5, 9 is 3 + 3 + 3, and 10 is 5 + 5. Which did we pass over?
    mistakes:
      - answer: 4
        say: You cannot make 4, but there is a bigger one.
      - answer: 11
        say: 11 is 3 + 3 + 5.
      - answer: 13
        say: 13 is 3 + 5 + 5.
    explain: It seems that every amount from 8 up can be made. But how can we be sure?
    questions:
      - asked: [how do i check, how do i know if an amount can be made, how do i work it out]
        reply: >-
          For each amount, take away no 5s, then one, then two. It can be made if what is left is 0,
          or in the 3 times table.
      - asked: [can i subtract stamps, can i get change]
        reply: You may only add stamps together.
      - asked: [why can i not make 4, why can 1 2 and 4 not be made, why is 4 impossible]
        reply: >-
          1 and 2 are less than any stamp. For 4, one 3 is too little, and a 5 or two 3s are too
          much.
      - asked: [why only up to 15, what about bigger amounts]
        reply: >-
          15 is far enough to see a pattern. The rest of the lesson deals with all the bigger
          amounts.
  - choose: You want to make 101, by adding just one stamp to a pile that is ready. Which pile would help?
    id: reach-back
    options: [The pile for 100., The pile for 99., The pile for 98.]
    answer: The pile for 98.
    hints:
      - The stamp that you add is worth 3 or 5.
      - What is 101 - 3?
    mistakes:
      - answer: The pile for 100.
        say: That is the one that plain induction would give you. But there is no stamp worth 1.
      - answer: The pile for 99.
        say: There is no stamp worth 2.
    explain: >-
      By the time we reach 101 we have made all the amounts from 8 to 100, so we may use any of them.
      Using any earlier case, and not only the last, is called strong induction.
    paraphrases:
      c: 3 less
    questions:
      - asked: [why does normal induction not work, why is it called strong]
        reply: >-
          Plain induction gives you only the amount just before. Strong induction gives you all the
          earlier ones, so you can pick the one that helps.
      - asked: [what is a pile that is ready, what does the pile for 100 mean]
        reply: It is a set of stamps that you have already found, which adds up to that amount.
      - asked: [which stamp can i add, can i add a 1]
        reply: The only stamps are worth 3 and 5, and you may add just one.
      - asked: [why 101]
        reply: >-
          It is only an example. It is big enough that building on an earlier amount is easier than
          starting again.
      - asked: [why not just use 100, why not the one before, how do i work it out]
        reply: >-
          For each pile, work out how much more you need to reach 101. Is there a stamp worth that?
      - asked: [why only one stamp, why add just one]
        reply: >-
          One stamp is the simplest way to get a new amount from an old one. That will be the step
          of our proof.
  - choose: The step makes each amount by adding a 3 to an earlier one. Which amounts must the base make by hand, to reach everything from 8 up?
    id: three-bases
    options: [Only 8., Both 8 and 9., "All of 8, 9 and 10."]
    answer: All of 8, 9 and 10.
    hints:
      - From 8, the step reaches 11, 14, 17 and so on.
      - Where would 10 come from?
    mistakes:
      - answer: Only 8.
        say: That reaches 11, 14 and 17, but never 9.
      - answer: Both 8 and 9.
        say: Then 10 would have to come from 7, which cannot be made.
    paraphrases:
      c: 8 [,] 9 [,] [and] 10|8 to 10|all 3|the first 3
    questions:
      - asked: [why is one base not enough, why three bases]
        reply: >-
          Adding 3 again and again reaches only every third number. Think how many such chains it
          takes to reach them all.
      - asked: [what does by hand mean]
        reply: >-
          It means finding the stamps for that amount directly, without building on an earlier one.
      - asked: [why start at 8, why from 8 up]
        reply: 7 cannot be made. So 8 is the first amount from which there might be no more gaps.
      - asked: [why add a 3 and not a 5]
        reply: >-
          Adding 5 would work too. But it reaches further back, so the base would have more to make.
      - asked: [why can you not just start from 8, is 8 alone enough, how do i work it out]
        reply: >-
          Start at 8 and keep adding 3. See which amounts you miss, and what you would need to reach
          those.
      - asked: [what is the step, what is the base]
        reply: >-
          The base is the first few amounts, which we make directly. The step makes each later
          amount from an earlier one.
  - choose: >-
      To keep all the earlier cases, we prove a bigger claim. `forall m: 8 <= m <= n implies ...` says
      "for every m from 8 to n". The step goes from n to n + 1. Which m is new?
    id: what-is-new
    options: [Only the last one., Only the first one., Every one of them.]
    answer: Only the last one.
    hints:
      - You know it for 8 to 20, and want it for 8 to 21.
      - Which of those amounts have you not made yet?
    mistakes:
      - answer: Every one of them.
        say: Those from 8 to n are known already. The step is given them.
    paraphrases:
      a: n + 1|the (biggest|largest|top)
      c: all of them
    questions:
      - asked: [why both m and n, what is the difference between m and n, what is m, what is n]
        reply: n says how far we have got. m is any one of the amounts up to there.
      - asked: [what does new mean, what does which m is new mean, how do i work it out]
        reply: >-
          List the amounts from 8 to n, and then those from 8 to n + 1. An amount is new if it is
          only in the second list.
      - asked: [why a bigger claim, what is the bigger claim]
        reply: >-
          Plain induction hands the step only the claim for n. If that claim is about all the
          amounts up to n, the step gets them all.
      - asked: [what does 8 <= m <= n mean]
        reply: It says that m is at least 8, and at most n.
      - asked: [what does the last one mean, what does the first one mean]
        reply: The first is the smallest m in the new list, and the last is the biggest.
  - walk: >-
      Here is the proof. `exists a, b` says that there are such numbers of stamps, and `use` says which.
      The checker makes 8, 9 and 10 for the base by itself. The case m <= n needs no lines, since those
      amounts are made already. Watch for the line that reaches back to m - 3.
    id: stamps
    theorem: "n >= 10 implies forall m: 8 <= m <= n implies exists a, b: a >= 0 and b >= 0 and m = 3a + 5b"
    model: |
      induction on n from 10
      step:
        assume 8 <= m <= n + 1
        case m <= n:
        case m = n + 1:
          8 <= m - 3 <= n
          obtain x, y such that x >= 0 and y >= 0 and m - 3 = 3x + 5y
          m = 3(x + 1) + 5y
          use a = x + 1
          use b = y
      qed
    questions:
      - asked: why start from 10 and not 8
        reply: >-
          With n = 10, the claim covers 8, 9 and 10 together. Those are the three that the base must
          make.
      - asked: [why is the case m <= n empty, why is there nothing under case m <= n]
        reply: Those amounts are made already, so there is nothing to show.
      - asked: [why m - 3, why 8 <= m - 3 <= n]
        reply: >-
          We take off one stamp worth 3. That line checks that what is left is among the amounts
          that are made already.
      - asked: [where do x and y come from, why can we obtain x and y]
        reply: >-
          m - 3 is an earlier amount, so it is made already. x and y name its numbers of 3s and 5s.
      - asked: [why x + 1, why use a = x + 1]
        reply: >-
          We add one stamp worth 3 to the pile for m - 3. So there is one more 3, and the 5s stay
          the same.
      - asked: [where is the base, why is there no base]
        reply: The checker does it by itself. 8 is 3 + 5, 9 is 3 + 3 + 3, and 10 is 5 + 5.
    lead-up:
      - ask: The amount m - 3 is made from x stamps worth 3, and y worth 5. Add one stamp, to make m. How many stamps worth 3 are there now?
        id: meet-use
        equals: x + 1
        hints:
          - Which stamp takes you from m - 3 to m?
        mistakes:
          - answer: x + 3
            say: The amount goes up by 3, but that takes just one more stamp.
        explain: The stamps worth 5 stay as they were. That is the whole step.
        questions:
          - asked: [what are x and y, why are there no numbers, how do i work it out]
            reply: >-
              x is how many 3s are in the pile, and y is how many 5s. They could be any numbers, so
              your answer has a letter in it.
  - predict: |
      This recurrence reaches much further back. `n div 2` is half of n, rounded down.

          w(1) = 1, and after that w(n) = w(n div 2) + 2

      So w(2) and w(3) are both w(1) + 2, which is 3. What is w({n})?
    id: halving
    define: w(1) = 1, w(n) = w(n div 2) + 2 for n >= 2
    with: {n: 13}
    vary: {n: 8..31}
    of: w(n)
    hints:
      - Keep halving {n}, rounding down, until you reach 1.
      - Start from w(1) = 1, and add 2 for each halving.
    explain: Every value so far is odd. But w(100) comes from w(50), so knowing about w(99) is no help.
    questions:
      - asked: [what is w, what does w(n) mean, is it w times n]
        reply: >-
          w is the name of a list of numbers, and w(n) is the one in place n. It does not mean w
          times n.
      - asked: [how do i work it out, how do i use the rule, where do i start]
        reply: >-
          Halve, rounding down, until you reach 1, and then work back up. For example, w(6) is w(3)
          + 2, and w(3) is w(1) + 2. So w(6) is 5.
      - asked: [why are w(2) and w(3) the same, why is w(3) 3]
        reply: Half of 2 is 1, and half of 3 rounds down to 1. So both are w(1) + 2.
  - prove: Prove that every value is odd, where w(n) = w(n div 2) + 2. Fill the gaps.
    id: all-odd
    define: w(1) = 1, w(n) = w(n div 2) + 2 for n >= 2
    theorem: "n >= 1 implies forall m: 1 <= m <= n implies w(m) is odd"
    provided: |
      induction on n from 1
      base:
        w(1) = ___
      step:
        assume 1 <= m <= n + 1
        case m = 1:
          w(m) = 1
        case m >= 2:
          1 <= m div 2 <= n
          so w(___) is odd
          w(m) = ___
          so w(m) is odd
      qed
    model: |
      induction on n from 1
      base:
        w(1) = 1
      step:
        assume 1 <= m <= n + 1
        case m = 1:
          w(m) = 1
        case m >= 2:
          1 <= m div 2 <= n
          so w(m div 2) is odd
          w(m) = w(m div 2) + 2
          so w(m) is odd
      qed
    hints:
      - "base: The recurrence starts at w(1) = 1."
      - "step: Which earlier value is w(m) made from? It is typed with `div`."
      - "step: Then write w(m) by the rule."
    mistakes:
      - answer: w(m - 1) + 2
        say: This rule does not go back by 1. It goes back to half of m.
    questions:
      - asked: [why is m = 1 a separate case, why two cases, why is w(m) = 1]
        reply: The rule is only for 2 and above. w(1) is given by itself.
      - asked: why 1 <= m div 2 <= n
        reply: >-
          We may use the claim only for numbers from 1 to n. That line checks that half of m is one
          of them.
      - asked: [why does adding 2 keep it odd, why is w(m) odd]
        reply: >-
          w(m) is an earlier value plus 2. The earlier value is odd, and adding 2 leaves the same
          one over.
      - asked: [why can we say the earlier one is odd, how do we know w(m div 2) is odd]
        reply: >-
          The step is given the claim for every number from 1 to n. The line before checks that this
          number is among them.
      - asked: [what does if then else mean, what is the define line]
        reply: >-
          It is the rule for w, on one line. If n is 1 the value is 1, and otherwise it is w(n div
          2) + 2.
      - asked: [why m div 2, how do i work it out]
        reply: >-
          Use the rule for w. It gives w(1) directly, and builds every later value from the one at
          half its place.
    lead-up:
      - choose: w(m) is w(m div 2) + 2. To show that w(41) is odd, which earlier value must you know to be odd?
        id: meet-half
        options: [w(20), w(39), w(40)]
        answer: w(20)
        hints:
          - What is half of 41, rounded down?
        explain: And odd plus 2 is odd. The proof says the same for every m.
        paraphrases:
          a: "20"
          b: "39"
          c: "40"
        questions:
          - asked: [which earlier value does the rule use, why not the one before, how do i work it out]
            reply: >-
              The rule builds each value from the one at half its place, rounded down. Put 41 in
              place of m to see which.
    twin:
      prove: Now z(1) = 2, and after that z(n) = z(n div 2) + 4. Fill the gaps.
      id: all-odd-twin
      define: z(1) = 2, z(n) = z(n div 2) + 4 for n >= 2
      theorem: "n >= 1 implies forall m: 1 <= m <= n implies z(m) is even"
      provided: |
        induction on n from 1
        base:
          z(1) = ___
        step:
          assume 1 <= m <= n + 1
          case m = 1:
            z(m) = 2
          case m >= 2:
            1 <= m div 2 <= n
            so z(___) is even
            z(m) = ___
            so z(m) is even
        qed
      model: |
        induction on n from 1
        base:
          z(1) = 2
        step:
          assume 1 <= m <= n + 1
          case m = 1:
            z(m) = 2
          case m >= 2:
            1 <= m div 2 <= n
            so z(m div 2) is even
            z(m) = z(m div 2) + 4
            so z(m) is even
        qed
