lesson: typing-maths
title: Saying it exactly
minutes: 15
learnt:
  - "How to type it: `2n`, `n^2`, `>=`, `!=`, `|x - y|`, `n mod 4`, `d divides n`, `and`, `or`."
  - A claim with letters in it says that something holds for every whole number.
  - One counterexample shows that a claim is false. No number of examples shows that it is true.
steps:
  - ask: >-
      A power is typed with `^`, so n cubed is `n^3`. Times is `*`, or nothing at all, as in `3n`
      and `2(n + 4)`. Never use x for times. Now type this: n squared, plus five times n.
    id: terms
    equals: n^2 + 5n
    hints:
      - There are two parts, with a plus between them.
      - The first part is `n^2`.
    mistakes:
      - answer: 7n
        say: Squaring is n times n, not 2 times n. Type it as `n^2`.
      - answer: n^2 + 5
        say: That adds 5. You want to add five times n.
      - answer: (n + 5)^2
        say: That adds first and squares afterwards. Only n is squared.
    questions:
      - asked: why can i not use x for times
        reply: x is often a letter that stands for a number, so `3x` means 3 times x.
  - ask: Brackets go first. Add 1 to n, and then double the result. How do you type that?
    id: brackets
    equals: 2(n + 1)
    hints:
      - If n is 4, you should get 10.
      - Put `n + 1` in brackets, with a 2 in front.
    mistakes:
      - answer: 2n + 1
        say: That doubles first and adds 1 afterwards. Use brackets to add first.
      - answer: n + 2
        say: That doubles only the 1, because times goes before plus. Use brackets to add first.
  - ask: >-
      The bars in `|x - y|` mean the distance between x and y, which is never negative. What is it
      when x is {x} and y is {y}?
    id: distance
    with: {x: 3, y: 10}
    vary: {x: 1..9, y: 10..30}
    of: "|x - y|"
    hints:
      - How far apart are {x} and {y} on a number line?
      - Take the smaller from the bigger.
    mistakes:
      - answer: "{x} - {y}"
        say: That is x - y. The bars drop the minus sign.
      - answer: "{x} + {y}"
        say: That adds them. How far is it from one to the other?
    questions:
      - asked: [why is it never negative, does the order matter in the bars]
        reply: It is how far apart two numbers are. From 2 to 9 is as far as from 9 to 2.
  - ask: "`n mod 4` is the remainder when n is divided by 4. So 14 mod 4 is 2. What is {n} mod 4?"
    id: remainder
    with: {n: 23}
    vary: {n: 17..99}
    of: n mod 4
    hints:
      - Find the biggest multiple of 4 that fits into {n}.
      - Take that multiple away from {n}. What is left is 0, 1, 2 or 3.
    mistakes:
      - answer: "{n} div 4"
        say: That is how many times 4 goes in. What is left over?
    questions:
      - asked: [what if it goes in exactly, what if the number is smaller than 4]
        reply: >-
          Then take out as many fours as you can, even if that is none. 8 mod 4 is 0, and 3 mod 4 is
          3.
  - ask: >-
      A claim is something that is true or false, like `n > 3` or `n is even`. At least is `>=`, at
      most is `<=`, and not equal is `!=`. Type the claim that n is 10 or more.
    id: at-least
    means: n >= 10
    hints:
      - 10 itself should count.
      - Use the sign for at least, between n and 10.
    mistakes:
      - answer: n > 10
        say: That leaves out 10 itself.
      - answer: n <= 10
        say: That says 10 or less. The wide end of the sign faces the bigger side.
  - ask: Use `mod` to say that n is odd.
    id: odd-by-mod
    means: n mod 2 = 1
    hints:
      - What is left over when an odd number is divided by 2?
      - Begin with `n mod 2 =`.
    mistakes:
      - answer: n mod 2 = 0
        say: A remainder of 0 means that n is even.
    explain: >-
      `n mod 2 = 1`, `n is odd` and `n = 2k + 1` all say the same thing. Answers are judged by what
      they mean, so use whichever you like.
  - ask: >-
      `5 divides n` says that n is a multiple of 5. You can join two claims with `and`, or with
      `or`. Say that n is a multiple of 3 that is less than 20.
    id: joining
    means: 3 divides n and n < 20
    hints:
      - There are two claims, and both must hold.
      - One is `3 divides n`. Join the other to it with `and`.
    mistakes:
      - answer: 3 divides n or n < 20
        say: With `or`, one of the two is enough, so 5 would count. You need both.
      - answer: n divides 3 and n < 20
        say: That says that n goes into 3. You want 3 to go into n, so the 3 comes first.
      - answer: 3 divides n
        say: That is one half. Now add that n is less than 20.
      - answer: 3 divides n and n > 20
        say: Check the sign. Less than is `<`.
    questions:
      - asked: [which way round does divides go, is divides the same as divided by]
        reply: >-
          The divisor comes first. `5 divides 20` says that 5 goes into 20 exactly. It is true or
          false, and not a sum to work out.
  - ask: >-
      Someone says that n^2 is always bigger than n. It works for 2, 3, 4 and 100. Find a whole number
      n for which it fails.
    id: counterexample
    such-that: n^2 <= n
    model: 1
    hints:
      - Try the numbers that people forget.
      - Try some below 2.
    mistakes:
      - answer: -1
        say: A good one to try. But -1 times -1 is 1, which is bigger than -1.
      - answer: -2
        say: A good one to try. But a negative number squared is positive, so it is bigger.
      - answer: 2
        say: 2^2 is 4, which is bigger than 2. You want one where the square is not bigger.
    explain: That is called a counterexample. One is enough to sink a claim.
    questions:
      - asked: [why is one counterexample enough, it works for most numbers so why is it false]
        reply: The claim says always. One number for which it fails makes that untrue.
  - predict: Here is a famous pattern. n^2 + n + 41 is a prime for n = 0, 1, 2, and every n up to 39. Is it a prime for n = 40?
    id: forty
    with: {n: 40}
    of: n^2 + n + 41 is prime
    hints:
      - A guess is fine. Do forty examples settle it?
      - 40^2 + 40 is 40 times 41. Now add another 41.
    mistakes:
      - answer: "yes"
        say: Forty examples in a row would convince most people.
    explain: It is 1681, which is 41 times 41. Examples never make a proof, however many you have.
    questions:
      - asked: [why does it stop working, why does it fail at 40]
        reply: Try taking a common factor out of 40^2 + 40.
        later: 40^2 + 40 is 40 times 41, and one more 41 makes 41 times 41.
  - prove: >-
      Here is a claim that really is always true. Three numbers in a row add up to a multiple of 3.
      Fill the gap to show it.
    id: three-in-a-row
    theorem: 3 divides n + (n + 1) + (n + 2)
    provided: |
      n + (n + 1) + (n + 2) = 3(___)
      so 3 divides n + (n + 1) + (n + 2)
      qed
    model: |
      n + (n + 1) + (n + 2) = 3(n + 1)
      so 3 divides n + (n + 1) + (n + 2)
      qed
    hints:
      - Collect the n's, and collect the plain numbers.
      - You get 3n + 3. That is 3 times what?
    mistakes:
      - answer: 3n + 3
        say: That is the whole total. The 3 in front of the bracket multiplies what you type.
      - answer: n + 3
        say: The 3 in front multiplies both parts, so that would make 3n + 9.
      - answer: n
        say: That makes 3n. There is a 1 and a 2 to add as well.
    questions:
      - asked: why n + 1 and n + 2
        reply: If the first number is n, the next is one more, and the third is two more.
      - asked: why write it as 3 times something
        reply: That is what a multiple of 3 is. Once it has that shape, it is one for every n.
    twin:
      prove: Five numbers in a row add up to a multiple of 5. Fill the gap to show it.
      id: three-in-a-row-twin
      theorem: 5 divides n + (n + 1) + (n + 2) + (n + 3) + (n + 4)
      provided: |
        n + (n + 1) + (n + 2) + (n + 3) + (n + 4) = 5(___)
        so 5 divides n + (n + 1) + (n + 2) + (n + 3) + (n + 4)
        qed
      model: |
        n + (n + 1) + (n + 2) + (n + 3) + (n + 4) = 5(n + 2)
        so 5 divides n + (n + 1) + (n + 2) + (n + 3) + (n + 4)
        qed
  - ask: >-
      Do four numbers in a row add up to a multiple of 4? Find the remainder when n + (n + 1) + (n +
      2) + (n + 3) is divided by 4.
    id: four-in-a-row
    equals: 2
    hints:
      - Try 1 + 2 + 3 + 4, and then 2 + 3 + 4 + 5.
      - The total is 4n + 6. The 4n leaves nothing over.
    mistakes:
      - answer: 0
        say: That would match three in a row. But try 1 + 2 + 3 + 4.
      - answer: 6
        say: The total is 4n + 6, but another 4 fits into the 6.
      - answer: 4n + 6
        say: That is the total. What is left when you take out all the fours?
    explain: So it is never a multiple of 4. At the `oddly>` prompt you can type any claim, and see whether it is always true.
