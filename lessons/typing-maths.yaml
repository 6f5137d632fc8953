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
      - asked: [what number is n, do i have to work it out]
        reply: >-
          n stands for any number, so there is nothing to work out. Just turn the words into
          symbols.
      - asked: [do i need spaces, do i need the star, does the order matter]
        reply: Spaces make no difference, and `3n`, `3*n` and `n*3` all mean the same.
      - asked: [what does 2(n + 4) mean, what does 3n mean]
        reply: >-
          A number written next to a letter or a bracket multiplies it. `3n` is 3 times n, and `2(n
          + 4)` is 2 times all of n + 4.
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
    questions:
      - asked:
          - what does brackets go first mean
          - why do i need brackets
          - where do the brackets go
          - why can i not just write it in order
        reply: >-
          Whatever is in brackets is worked out first. `3(4 + 1)` is 15, but `3*4 + 1` is 13. So put
          brackets round the part that happens first.
      - asked:
          - how do i type double
          - what does double the result mean
          - where do i put the 2
          - where does the 2 go
        reply: >-
          To double is to multiply by 2. The result is what you have after the adding, so all of
          that is multiplied.
      - asked: [can i expand the brackets, can i multiply it out]
        reply: Yes. Any formula that always has the same value is right.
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
      - asked:
          - why is it never negative
          - does the order matter in the bars
          - why is the answer not minus
          - where did the minus go
        reply: It is how far apart two numbers are. From 2 to 9 is as far as from 9 to 2.
      - asked: [what are the straight lines, what do the bars do, what does distance mean]
        reply: >-
          The bars drop any minus sign. `|2 - 9|` is 7, because 2 and 9 are 7 apart on a number
          line.
      - asked: [do i type the bars, how do i type the bars]
        reply: >-
          Here you need only type the number. When you do want bars, use the `|` key, or write
          `abs(x - y)`.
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
      - asked:
          - what if it goes in exactly
          - what if the number is smaller than 4
          - what if there is no remainder
          - what if nothing is left over
        reply: >-
          Then take out as many fours as you can, even if that is none. 8 mod 4 is 0, and 3 mod 4 is
          3.
      - asked: [why is 14 mod 4 2, how did you get 2]
        reply: >-
          Three fours make 12, and 14 is 2 more than that. The 2 that is left over is the remainder.
      - asked: [is mod the same as divide, do i give a decimal, why is it not a decimal]
        reply: >-
          Dividing says how many fours fit in. `mod` says what is left over afterwards, which is
          always a whole number.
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
    questions:
      - asked: [what is the difference between > and >=, does 10 count, does at least include the number]
        reply: >-
          "Or more" and "at least" take in the number itself. `n > 3` starts at 4, but `n >= 3`
          starts at 3.
      - asked:
          - which way round does the sign go
          - which sign is greater than
          - how do i type the sign with the line under
          - which way does the arrow point
          - which one is more than
        reply: >-
          The wide end faces the bigger side, as in 7 > 2. To allow equal as well, type `=` straight
          after the sign.
      - asked:
          - why is there an exclamation mark
          - why is != not equal
          - what is the ! for
          - what does the exclamation mark mean
        reply: >-
          A keyboard has no crossed-out equals sign, so we type `!=` for it. `n != 3` says that n is
          not 3.
      - asked: how can it be true or false if i do not know n
        reply: >-
          It is true for some values of n and false for others. `n > 3` is true when n is 5, and
          false when n is 2.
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
    questions:
      - asked:
          - what has mod got to do with odd
          - how can mod say odd
          - which number do i mod by
          - what do i divide by
        reply: >-
          Odd and even are about making pairs. Divide 5, 7 and 9 into pairs, and see what is left
          over each time.
      - asked: [do i need an equals sign, how do i write a claim with mod]
        reply: >-
          Yes, say what the remainder equals. For example, `n mod 5 = 3` says that n leaves 3 when
          it is divided by 5.
      - asked: [why do they all say the same thing, how is n = 2k + 1 the same]
        reply: >-
          Each is a way to say that one is left over when n is put in pairs. k is the number of
          pairs.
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
      - asked:
          - which way round does divides go
          - is divides the same as divided by
          - why is it 5 divides n and not n divides 5
          - why does the 5 come first
        reply: >-
          The divisor comes first. `5 divides 20` says that 5 goes into 20 exactly. It is true or
          false, and not a sum to work out.
      - asked: [what is the difference between and and or, do i use and or or, how do i join them]
        reply: >-
          `and` needs both claims to be true. `or` needs only one. For example, `n is even and n >
          6` fits 8 and 10, but not 4 or 7.
      - asked:
          - do i list the numbers
          - do i pick a number
          - do i have to write n twice
          - do i need both bits
          - do i need two parts
        reply: Write a claim about n, not a list. It has two halves, and each half mentions n.
      - asked: [does 20 count, does less than include 20]
        reply: No. "Less than 20" stops at 19. The sign for less than is `<`.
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
      - asked: [what does fails mean, what does it works mean, what am i looking for]
        reply: >-
          It works for 3, because 3^2 is 9, which is bigger than 3. You want a number whose square
          is not bigger than the number.
      - asked: [can i use negative numbers, can i use a fraction or decimal, what counts as a whole number]
        reply: >-
          Whole numbers are 0, 1, 2 and so on, and their negatives. Fractions and decimals do not
          count here.
      - asked: [does equal count as bigger, what if they are the same]
        reply: A number is not bigger than itself. So if the two are equal, the claim fails.
      - asked: [is squaring not always bigger, how can a square not be bigger]
        reply: >-
          It is for most numbers. But "always" takes in every whole number, even the very small
          ones.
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
      - asked: [how do i work it out for 40, do i have to calculate it, can i use a calculator]
        reply: >-
          Put 40 in place of each n, and ask whether anything divides the result. You may use a
          calculator, or just guess.
      - asked: [why does it stop working, why does it fail at 40]
        reply: Try taking a common factor out of 40^2 + 40.
        later: 40^2 + 40 is 40 times 41, and one more 41 makes 41 times 41.
      - asked: [why 41, where does the formula come from, why is it famous, who found it]
        reply: >-
          Euler noticed it in the 1770s. It is famous because it gives forty primes in a row: 41,
          43, 47, 53 and so on.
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
      - asked: [how do i work out the bracket, what goes in the bracket, how do i take out the 3]
        reply: >-
          Add up the left side first. The 3 multiplies the whole bracket, so divide each part by 3.
          For example, 3m + 12 is 3(m + 4).
      - asked: [why n + 1 and n + 2, what does in a row mean, where do n + 1 and n + 2 come from]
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
    questions:
      - asked:
          - how can i find the remainder without knowing n
          - what number is n
          - can i pick any n
          - how do i divide letters by 4
        reply: >-
          Pick any n that you like, add the four numbers, and divide by 4. Then try another n, and
          compare the remainders.
      - asked: [why does it work for 3 but not 4, why is four different from three]
        reply: Collect the n's and the plain numbers, and see whether 4 goes into each part.
        later: >-
          Three in a row make 3n + 3, and 3 goes into both parts. Four make 4n + 6, and 4 does not
          go into 6.
      - asked: [do i answer yes or no, do i type the remainder]
        reply: Type the remainder, as a number. A remainder of 0 would mean a multiple of 4.
      - asked: [what are the four numbers, why n + 3]
        reply: >-
          They are any four that follow one another, such as 5, 6, 7 and 8. If the first is n, the
          others are n + 1, n + 2 and n + 3.
