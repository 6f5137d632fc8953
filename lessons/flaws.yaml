lesson: flaws
title: Find the flaw
minutes: 20
learnt:
  - To test a proof, try its lines on real numbers, and look for the first one that fails.
  - The usual flaws are a missed case, a hidden division by zero, a start that was never checked, and an "if" used backwards.
  - A wrong proof may still have a true conclusion. Then it can be mended.
steps:
  - choose: |
      Now you are the checker. Here is a proof that 2 = 1. Start with a = b = 1.

          1.  a^2 - b^2 = ab - b^2
          2.  (a + b)(a - b) = b(a - b)
          3.  a + b = b

      Which is the first line that is false?
    id: two-is-one
    options: [Line 1., Line 2., Line 3.]
    answer: Line 3.
    hints:
      - Put a = 1 and b = 1 into each line.
      - Lines 1 and 2 both say that 0 = 0.
    mistakes:
      - answer: Line 2.
        say: With a = b = 1, both sides of line 2 are 0.
      - answer: Line 1.
        say: With a = b = 1, both sides of line 1 are 0.
    explain: Line 3 says that 2 = 1. It came from dividing both sides by a - b, which is 0.
    questions:
      - asked: [how did they get from line 2 to line 3, where did a - b go]
        reply: They divided both sides by a - b. Work out what that is here.
      - asked: why can you not divide by 0
        reply: 0 times 1 and 0 times 2 are equal. If you could cancel the 0, then 1 would equal 2.
      - asked: [how do i find the flaw, how do i check a line]
        reply: Put real numbers into each line in turn. Look for the first one that comes out false.
  - ask: So "if ac = bc then a = b" is false. Give values of a, b and c that break it.
    id: cancel
    such-that: ac = bc and a != b
    model: 1 2 0
    hints:
      - Make a and b different. Which c hides the difference?
      - Anything times 0 is 0.
    mistakes:
      - answer: 1 1 0
        say: There a = b is true. You need it to be false.
      - answer: 1 2 3
        say: There ac = bc is false. You need it to be true, though a and b differ.
  - ask: |
      This one says that the difference game never writes a 0.

          If x > y, the new number is x - y, which is positive.
          If x < y, the new number is y - x, which is positive.

      Give an x and a y that it has missed.
    id: missed-case
    such-that: x = y
    model: 2 2
    hints:
      - Both lines are true. Do they cover every pair?
      - You met this pair after one move from 1 2 3.
    mistakes:
      - answer: 0 1
        say: The second line covers that, since 0 < 1.
    questions:
      - asked: how can it be wrong if both lines are true
        reply: >-
          True lines can still leave something out. Cases prove a claim only if they cover
          everything.
  - choose: |
      Eight cups stand upside down, and a move turns over two. This says that you can never get them all upright.

          A move changes the number of upside-down cups by 2 or 0.
          So if that number is odd, it stays odd.
          So it is never 0.

      What is the flaw?
    id: no-start
    options:
      - It is not odd at the start.
      - A move can change that number by 1.
      - 0 is an odd number.
    answer: It is not odd at the start.
    hints:
      - An invariant needs two checks. Which is here?
      - How many cups are upside down at the start?
    mistakes:
      - answer: A move can change that number by 1.
        say: Two cups are turned, so the changes are -2, 0 and 2. That line is fine.
      - answer: 0 is an odd number.
        say: 0 is 2 times 0, so it is even. A number that stayed odd could indeed never be 0.
    paraphrases:
      a: 8 is (even|not odd)|never odd|(start[s]|begin[s]) (at|with|on|from) (8|an even)
  - ask: |
      Here is an argument about divisors.

          If 4 divides n, then 4 divides n^2.
          So if 4 divides n^2, then 4 divides n.

      The first line is true. Find an n that breaks the second.
    id: backwards-if
    such-that: 4 divides n^2 and not 4 divides n
    model: 6
    hints:
      - You want n^2 to be a multiple of 4, but not n.
      - Try some small even numbers.
    mistakes:
      - answer: 4
        say: 4 divides both 4 and 16, so that fits the claim.
      - answer: 3
        say: 4 does not divide 9, so the claim says nothing about 3. You need the "if" part to be true.
    explain: An "if" cannot be turned round. Every cat has four legs, but not everything with four legs is a cat.
    questions:
      - asked: why can you not turn an if round
        reply: >-
          "If it is a cat, it has four legs" is true. Turned round, it would make a dog a cat.
  - choose: |
      This one says that an even number times anything is a multiple of 4.

          1.  a is even, so a = 2k.
          2.  ab is even, so b = 2j.
          3.  So ab = 4kj.

      Which line does not follow?
    id: which-line
    options: [Line 1., Line 2., Line 3.]
    answer: Line 2.
    hints:
      - Try a = 2 and b = 3.
      - ab is even. Must b be?
    mistakes:
      - answer: Line 3.
        say: Line 3 is false for a = 2 and b = 3, but it follows from the lines above. The damage was done earlier.
      - answer: Line 1.
        say: That is just what "even" means.
    questions:
      - asked: what does follow mean
        reply: A line follows if it must be true whenever what came before it is true.
  - choose: |
      This one says that two odd numbers have an even difference.

          a is odd, so a = 2k + 1.
          b is odd, so b = 2k + 1.
          So a - b = 0, which is even.

      What is your verdict?
    id: same-letter
    options:
      - The claim is true, and the proof is right.
      - The claim is false, and so the proof is wrong.
      - The claim is true, but the proof is wrong.
    answer: The claim is true, but the proof is wrong.
    hints:
      - Try a = 7 and b = 3, on the claim and then on each line.
      - Can the same k serve for both?
    mistakes:
      - answer: The claim is true, and the proof is right.
        say: It says that a - b is always 0. Is 7 - 3?
      - answer: The claim is false, and so the proof is wrong.
        say: Try to find two odd numbers whose difference is odd.
    paraphrases:
      c: >
        (true|right|correct)[,] but [the] (proof|reason[ing]|working) (is not|does not work|is wrong|is bad) |
        same letter |
        k (twice|for both)
    questions:
      - asked: [can a wrong proof have a right answer, does it matter if the answer is right]
        reply: >-
          Bad reasons can land on a true claim by luck. Then we still do not know why it is true, so
          judge the claim and the proof separately.
  - prove: Write a proof that does work.
    id: mend-letters
    theorem: a is odd and b is odd implies a - b is even
    model: |
      obtain j such that a = 2j + 1
      obtain k such that b = 2k + 1
      a - b = 2(j - k)
      so a - b is even
      qed
    hints:
      - Give each number a letter of its own.
      - Begin with `obtain j such that a = 2j + 1`.
    mistakes:
      - answer: a - b = 0
        say: That is the old flaw. The two odd numbers need not be the same.
      - answer: b = 2k + 1
        say: If k already belongs to a, this says that b is a. Give b a letter of its own.
    twin:
      prove: Prove that even minus odd is odd.
      id: mend-letters-twin
      theorem: a is even and b is odd implies a - b is odd
      model: |
        obtain j such that a = 2j
        obtain k such that b = 2k + 1
        a - b = 2(j - k - 1) + 1
        so a - b is odd
        qed
  - ask: |
      One more. It says that n^2 >= n for every whole number.

          n >= 1, so multiplying both sides by n gives n^2 >= n.

      Give an n that this argument does not cover.
    id: hidden-assumption
    such-that: n <= 0
    model: 0
    hints:
      - What does its first step take for granted?
      - Whole numbers can be negative, or zero.
    mistakes:
      - answer: 1
        say: 1 is covered, since 1 >= 1.
      - answer: 2
        say: 2 is covered, since 2 >= 1. Look for a number for which the first words are false.
  - prove: The claim is true all the same. Mend the proof, with one case for the old argument and one for the numbers that it missed.
    id: mend-cases
    theorem: n^2 >= n
    model: |
      case n >= 1:
        n^2 >= n
      case n <= 0:
        n^2 >= 0
        so n^2 >= n
      qed
    hints:
      - Begin with `case n >= 1`, where the old argument works.
      - In the other case n is 0 or less, and a square is never less than 0.
    mistakes:
      - answer: n^2 > n
        say: Not when n is 0 or 1. The theorem needs only `>=`.
      - answer: n >= 1
        say: That is what the old proof took for granted. Make it a case, with `case n >= 1`.
    questions:
      - asked: [why does the old argument fail for negatives, why does it need n >= 1]
        reply: >-
          It starts from n >= 1, which is false for them. And multiplying by a negative number turns
          an inequality round.
    twin:
      prove: Prove this one for every whole number, and miss none.
      id: mend-cases-twin
      theorem: n^2 >= -n
      model: |
        case n <= -1:
          n^2 >= -n
        case n >= 0:
          n^2 >= 0
          so n^2 >= -n
        qed
