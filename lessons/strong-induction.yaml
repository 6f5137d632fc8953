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
      - asked: [do i have to use both stamps, can i use none of one]
        reply: You may use any number of each, and that includes none.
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
      - asked: [why both m and n, what is the difference between m and n]
        reply: n says how far we have got. m is any one of the amounts up to there.
  - walk: >-
      Here is the proof. `exists a, b` says that there are such numbers of stamps, and `use` says which.
      The checker makes 8, 9 and 10 for the base by itself. Watch for the line that reaches back to m - 3.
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
      - asked: why is the case m <= n empty
        reply: Those amounts are made already, so there is nothing to show.
      - asked: [why m - 3, why 8 <= m - 3 <= n]
        reply: >-
          We take off one stamp worth 3. That line checks that what is left is among the amounts
          that are made already.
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
      - asked: why is m = 1 a separate case
        reply: The rule is only for 2 and above. w(1) is given by itself.
      - asked: why 1 <= m div 2 <= n
        reply: >-
          We may use the claim only for numbers from 1 to n. That line checks that half of m is one
          of them.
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
