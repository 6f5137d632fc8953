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
      - asked: [where does line 1 come from, why a^2 - b^2 = ab - b^2]
        reply: a = b, so a^2 is the same as ab. Then b^2 is taken from both sides.
      - asked: [what does a = b = 1 mean, what are a and b]
        reply: a is 1, and b is 1 too.
      - asked: [how can 2 = 1, is 2 really 1, where does it say 2 = 1]
        reply: >-
          2 is not 1, so the proof has a mistake hidden in it. Put 1 for a and for b, and check each
          line.
      - asked: [how did they get line 2, where do the brackets come from, why (a + b)(a - b)]
        reply: >-
          Each side of line 1 is written with brackets. Multiply out (a + b)(a - b), and you get a^2
          - b^2.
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
    questions:
      - asked: [why is it false, how do i break it, how can ac = bc if a is not b]
        reply: >-
          You need ac and bc to be equal, though a and b are different. Think what went wrong in the
          proof that 2 = 1.
      - asked: [how do i type three values, what order do i type them in]
        reply: Type a, b and c in that order, with spaces between, as in `5 6 7`.
      - asked: [can they be the same, can i use any numbers, can i use 0, can i use negatives]
        reply: Any whole numbers are allowed. But a and b must be different, or the claim is not broken.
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
      - asked:
          - what is the difference game
          - what are x and y
          - what does never writes a 0 mean
          - what is the new number
        reply: >-
          In the difference game, you rub out two numbers, x and y, and write the bigger minus the
          smaller. The claim is that this new number is never 0.
      - asked: [what does missed mean, how do i find what it missed]
        reply: Each line deals with some pairs of numbers. Find a pair that fits neither "if".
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
    questions:
      - asked: [why 2 or 0, why does it change by 2 or 0, how can it change by 0]
        reply: >-
          Turning two upside-down cups makes 2 fewer, and turning two upright ones makes 2 more.
          Turning one of each makes no change.
      - asked: [why does it stay odd, why is it never 0]
        reply: An odd number is still odd after you add or take away 2. And 0 is not odd.
      - asked: [what is that number, which number is odd, what does that number mean]
        reply: It is how many cups are upside down. All of them are upright when it is 0.
      - asked: [can you get them all upright, is it really impossible]
        reply: Try it with eight coins, turning two at a time. Then compare what happens with each line.
      - asked: [where does odd come from, why does it say if that number is odd]
        reply: >-
          The argument uses odd because 0 is even. Check each thing that it relies on against the
          eight cups.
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
      - asked: [what does breaks the second mean, how do i break it, what kind of n do i need]
        reply: Find an n where 4 goes into n^2, but does not go into n.
      - asked:
          - are the two lines not the same
          - what is the difference between the two lines
          - why is the second line wrong
        reply: >-
          The first starts from n, and tells you about n^2. The second starts from n^2, and tells
          you about n.
      - asked: why is the first line true
        reply: n^2 is n times n. If 4 goes into n, it goes into n times anything.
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
      - asked: [why can b not be 2j, why is b 2j, what does b = 2j mean, what is j]
        reply: >-
          b = 2j says that b is even, with j as its half. Ask whether what comes before it makes
          that certain.
      - asked: [where does 4kj come from, why ab = 4kj]
        reply: It is 2k times 2j, from lines 1 and 2.
      - asked: why is ab even
        reply: a is even, and an even number times any whole number is even.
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
      - asked:
          - what does verdict mean
          - what is the claim
          - what is the difference between the claim and the proof
        reply: >-
          The claim is that odd minus odd is even. The proof is the three lines. Your verdict is
          what you decide about each.
      - asked: [why is a - b 0, where does the 0 come from]
        reply: They took 2k + 1 from 2k + 1. Try two odd numbers of your own, and see whether you get 0.
      - asked: what is an even difference
        reply: Take one number from the other, and the answer is even. 9 and 5 have a difference of 4.
      - asked: [what is wrong with using k, why are they both 2k + 1, can they both use k]
        reply: Pick a value for k, and work out a and b. Can you get any two odd numbers that way?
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
    questions:
      - asked: [how do i start, how do i fix the proof, how do i write an odd number]
        reply: >-
          Write each odd number as 2 times a letter, plus 1. Remember what went wrong with the
          letters last time.
      - asked: [can i use k for both, why do i need two letters, why can i not use the same letter]
        reply: >-
          One letter for both would say that a and b are the same number. They may be different, so
          each needs its own.
      - asked: [how do i subtract them, how do i show a - b is even]
        reply: >-
          Take one formula from the other, and the two 1s cancel. Write what is left as 2 times
          something.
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
    questions:
      - asked: [what does cover mean, what does not cover mean, what kind of n do i need]
        reply: >-
          The argument covers a number if every part of it is true for that number. Find one that it
          leaves out.
      - asked:
          - is it not true
          - how can it be wrong if n^2 >= n is true
          - do i need a counterexample
          - is n^2 not always bigger
        reply: >-
          n^2 >= n may well be true for your number. You need only a number for which the reason
          given does not work.
      - asked: [why multiply by n, how does multiplying give n^2 >= n]
        reply: n times n is n^2, and 1 times n is n. So n >= 1 turns into n^2 >= n.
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
      - asked: [how do i do cases, how do i type a case, how do i start]
        reply: >-
          Type `case` and a claim, such as `case n >= 1`, and show the goal there. Then type `case`
          again, for all the other numbers.
      - asked: [what is the old argument, what does mend mean]
        reply: >-
          It was "n >= 1, so multiplying both sides by n gives n^2 >= n". To mend it, keep that, and
          add a reason for the other numbers.
      - asked: [what do i do for negatives, how do i do the second case, what about 0 and below]
        reply: Think what kind of number n^2 is, even when n is negative. Compare both n^2 and n with 0.
      - asked: [which numbers did it miss, what did the old argument miss]
        reply: It began with n >= 1, so it missed 0 and the negative numbers.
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
