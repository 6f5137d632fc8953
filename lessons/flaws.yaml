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
    explain: Line 3 divides by a - b, which is 0.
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
  - choose: |
      This one is about the cups, with 8 upside down.

          A move changes the number of upside-down cups by 2 or 0.
          So if that number is odd, it stays odd.
          So it is never 0.

      What is the flaw?
    id: no-start
    options:
      - A move can change it by 1.
      - It is not odd at the start.
      - 0 is an odd number.
    answer: It is not odd at the start.
    hints:
      - An invariant needs two checks. Which is here?
      - How many cups are upside down at the start?
    mistakes:
      - answer: A move can change it by 1.
        say: Two cups are turned, so the changes are -2, 0 and 2. That line is fine.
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
    explain: An "if" cannot be turned round. Every cat has four legs, but not everything with four legs is a cat.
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
  - choose: |
      This one says that two odd numbers have an even difference.

          a is odd, so a = 2k + 1.
          b is odd, so b = 2k + 1.
          So a - b = 0, which is even.

      What is your verdict?
    id: same-letter
    options:
      - The claim is true, and so is the proof.
      - The claim is true, but the proof is wrong.
      - The claim is false.
    answer: The claim is true, but the proof is wrong.
    hints:
      - Try a = 7 and b = 3, on the claim and then on each line.
      - Can the same k serve for both?
    mistakes:
      - answer: The claim is true, and so is the proof.
        say: It says that a - b is always 0. Is 7 - 3?
      - answer: The claim is false.
        say: Try to find two odd numbers whose difference is odd.
  - prove: Mend that proof.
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
  - prove: The claim is true all the same. Mend the proof, by adding the missing case.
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
      - In the other case n is 0 or less, and a square never is less than 0.
