lesson: cases
title: Proof by cases
minutes: 20
learnt:
  - When one argument will not cover every number, split the numbers into kinds and take each in turn.
  - The cases may overlap, but together they must cover everything.
steps:
  - ask: Multiply a number by the next one, as in 3 times 4 or 6 times 7. Divide the answer by 2. What is the remainder, every time?
    id: neighbours
    equals: 0
    hints:
      - Work out three or four examples.
      - 12, 42, 2 and 90. Are those odd or even?
    mistakes:
      - answer: 1
        say: 3 times 4 is 12. What is left when 12 is divided by 2?
      - answer: even
        say: It is always even. So what is the remainder?
      - answer: 2
        say: A remainder is less than what you divide by. What is left over from 12?
    questions:
      - asked: [what does the next one mean, which numbers do i multiply, how do i work it out]
        reply: >-
          Pick any whole number, and the one just after it, such as 4 and 5. Multiply them, divide
          by 2, and see what is left over.
      - asked:
          - what if it goes exactly
          - what if there is no remainder
          - what is the remainder if it divides perfectly
        reply: >-
          The remainder is how many are left over. Nothing left over is still a number that you can
          type.
      - asked: [why is it always the same, does it work for every number]
        reply: Look at which of your two numbers is odd, and which is even.
        later: One of two neighbours is always even, so their product is even.
  - walk: So n(n + 1) is always even. But the reason is different for even n and for odd n, and so the proof has two cases.
    id: first-cases
    theorem: n(n + 1) is even
    model: |
      case n is even:
        n(n + 1) is even
      case n is odd:
        n + 1 is even
        so n(n + 1) is even
      qed
    questions:
      - asked: [why split into cases, why two cases]
        reply: >-
          We do not know whether n is odd or even. So we try each, and show that the claim holds
          either way.
      - asked: why is n(n + 1) even when n is odd
        reply: Then n + 1 is even, and an even number times any whole number is even.
      - asked: what does n(n + 1) mean
        reply: It is n times the next number. If n is 7, it is 7 times 8.
      - asked: why is n + 1 even
        reply: Odd and even numbers take turns. So the number after an odd one is even.
      - asked: [why is it even when n is even, why is the first case so short]
        reply: n is even there, and an even number times any whole number is even.
  - choose: Between them, cases must cover every whole number. Which pair does?
    id: cover
    options:
      - n > 0, and n < 0.
      - n >= 0, and n <= 0.
      - n is prime, and n is even.
    answer: n >= 0, and n <= 0.
    hints:
      - For each, look for a number that is in neither case.
      - Try 0, and try 9. A number that is in both cases does no harm.
    mistakes:
      - answer: n > 0, and n < 0.
        say: Which case is 0 in?
      - answer: n is prime, and n is even.
        say: Which case is 9 in?
    paraphrases:
      b: (with|has|includes|including|covers) [the] (equals|0)|or equal
    questions:
      - asked: [can cases overlap, what if a number is in both cases]
        reply: >-
          That does no harm, since it is just proved twice. The danger is a number that is in no
          case.
      - asked: [what does cover mean, what does between them mean, how do i check that they cover everything]
        reply: >-
          Every whole number must fit at least one of the two cases. To test a pair, hunt for a
          number that fits neither.
      - asked: [is 0 positive, is 0 positive or negative]
        reply: 0 is neither positive nor negative.
  - ask: The squares are 0, 1, 4, 9, 16, 25, 36 and so on. Call one of them s. Which values can s mod 4 have? Answer in the form `s mod 4 = ... or s mod 4 = ...`.
    id: square-remainders
    means: s mod 4 = 0 or s mod 4 = 1
    hints:
      - Divide each of those squares by 4.
      - Only two remainders turn up.
    mistakes:
      - answer: s mod 4 = 0
        say: That is so for 4, 16 and 36. What about 9?
      - answer: s mod 4 = 1
        say: That is so for 1, 9 and 25. What about 16?
      - answer: 0 or 1
        say: Those are the two. Now write it in full, beginning `s mod 4 = 0 or`.
    words:
      it: s mod 4
    questions:
      - asked: [what is s, what does s mod 4 mean, how do i work it out, what does s stand for]
        reply: >-
          s is any square number, and `s mod 4` is what is left when you divide it by 4. Work that
          out for each square in the list.
      - asked: [do i need to check all the squares, how many squares do i try]
        reply: Those in the list are enough for a guess. The next step proves it for all of them.
      - asked: [why mod 4, why divide by 4]
        reply: >-
          Squares leave very few remainders when they are divided by 4. That will soon let us rule
          out some numbers with no searching.
  - prove: Prove it. Fill the gaps.
    id: squares
    theorem: n^2 mod 4 = 0 or n^2 mod 4 = 1
    provided: |
      case n is even:
        obtain k such that n = 2k
        n^2 = ___
        so n^2 mod 4 = 0
      case ___:
        obtain k such that n = ___
        n^2 = 4(___) + 1
        so n^2 mod 4 = 1
      qed
    model: |
      case n is even:
        obtain k such that n = 2k
        n^2 = 4k^2
        so n^2 mod 4 = 0
      case n is odd:
        obtain k such that n = 2k + 1
        n^2 = 4(k^2 + k) + 1
        so n^2 mod 4 = 1
      qed
    hints:
      - n is 2k. Square both the 2 and the k.
      - Which numbers does the first case leave out?
      - An odd number is one more than an even one.
      - (2k + 1)^2 is 4k^2 + 4k + 1. Take a 4 out of the first two terms.
    mistakes:
      - answer: 2k^2
        say: The 2 is squared as well, since 2k times 2k is 2 times 2 times k times k.
      - answer: k^2
        say: (2k + 1)^2 is not just 4k^2 + 1. Multiply out (2k + 1)(2k + 1), and you get a middle term too.
    questions:
      - asked: [why write it as 4 times something, why take out a 4]
        reply: >-
          The part that is 4 times something leaves nothing over. So the remainder is what stands
          outside the bracket.
      - asked: [where does the middle term come from, how do i square 2k + 1]
        reply: >-
          Multiply each part of one bracket by each part of the other. For (a + 1)(a + 1), that
          gives a^2 + a + a + 1.
      - asked: [why is n 2k, why n = 2k]
        reply: In this case n is even, so it is 2 times some whole number. We call that number k.
      - asked: [what goes in the bracket, what do i put in 4( ) + 1, what do i put inside the brackets]
        reply: Square your formula for n. Leave the 1 outside, and divide the other parts by 4.
      - asked: [what goes in the first gap, how do i square 2k]
        reply: Put 2k in place of n, so n^2 is 2k times 2k. Multiply the numbers, and then the letters.
      - asked: [why odd and even when it is mod 4, why not four cases]
        reply: Squaring 2k brings in a 4 by itself. So odd and even are enough here.
      - asked: [can i use k again, why is it k in both cases]
        reply: Yes. Each case stands alone, so the second has a new k of its own.
      - asked: [why is n^2 mod 4 = 0, why is the remainder 0]
        reply: In that case n^2 is 4 times a whole number, so nothing is left over.
      - asked: [what is the other case, what goes after case, what is the second case]
        reply: The first case was for even n. The second must cover all the other whole numbers.
    twin:
      prove: Show that n^2 + 3n is always even. Fill the gaps.
      id: squares-twin
      theorem: n^2 + 3n is even
      provided: |
        case n is even:
          obtain k such that n = 2k
          n^2 + 3n = 2(___)
          so n^2 + 3n is even
        case ___:
          obtain k such that n = ___
          n^2 + 3n = 2(___)
          so n^2 + 3n is even
        qed
      model: |
        case n is even:
          obtain k such that n = 2k
          n^2 + 3n = 2(2k^2 + 3k)
          so n^2 + 3n is even
        case n is odd:
          obtain k such that n = 2k + 1
          n^2 + 3n = 2(2k^2 + 5k + 2)
          so n^2 + 3n is even
        qed
  - choose: So each square leaves 0 or 1. Which of these can never be two squares added together?
    id: two-squares
    options: ["1003", "1000", "1009"]
    answer: "1003"
    hints:
      - What can two remainders of 0 or 1 add up to?
      - Work out each number mod 4.
    mistakes:
      - answer: "1000"
        say: That is 900 + 100.
      - answer: "1009"
        say: That is 784 + 225, which are the squares of 28 and 15.
    explain: Two remainders of 0 or 1 add up to 0, 1 or 2. But 1003 leaves 3.
    questions:
      - asked:
          - how do remainders help
          - do i have to try all the squares
          - how do i work it out
          - how am i meant to check them
        reply: >-
          There is no need to search. Add the remainders that two squares can have, and see which
          total never turns up.
      - asked: [what does two squares added together mean, can the squares be the same]
        reply: It means a total such as 9 + 25, or 16 + 16. Any two square numbers may be used.
      - asked: [what does leaves 0 or 1 mean, leaves 0 or 1 of what]
        reply: When a square is divided by 4, the remainder is 0 or 1.
      - asked: [how do i find mod 4 of a big number, how do i divide 1003 by 4]
        reply: 1000 is a multiple of 4. So you need look only at how far past 1000 the number is.
  - prove: Cases also take the bars off a distance. Begin with `case x >= y`. When you have shown the goal there, start the other case.
    id: distance
    theorem: x + y + |x - y| is even
    model: |
      case x >= y:
        x + y + |x - y| = 2x
      case x < y:
        x + y + |x - y| = 2y
      in every case x + y + |x - y| is even
      qed
    hints:
      - When x >= y, |x - y| is just x - y. What does the whole thing come to?
      - The other case is `case x < y`, where |x - y| is y - x.
    mistakes:
      - answer: "|x - y| = x - y"
        say: That is so only when x >= y. When y is the bigger, the distance is y - x.
    questions:
      - asked: [why is it 2x, why does the y go, how do i simplify it]
        reply: Write the distance without its bars, and then collect the letters. One of them cancels.
      - asked: [how do i get rid of the bars, why x >= y]
        reply: >-
          The bars mean the bigger minus the smaller. Once a case says which is bigger, you can
          write that without them.
      - asked: [how do i start the other case, what is the second case, what if y is bigger]
        reply: Type `case`, and then a claim that covers everything that `x >= y` leaves out.
      - asked: [what does take the bars off mean, what do i write after the case]
        reply: >-
          Write the distance as bigger minus smaller. Then say what the whole of `x + y + |x - y|`
          comes to.
      - asked: [do i need a case for equal, what about when x and y are the same]
        reply: "`x >= y` already includes x = y."
      - asked: [why is it even, why is x + y + |x - y| even]
        reply: >-
          In each case, see what it comes to without the bars. Anything that is 2 times a whole
          number is even.
    twin:
      prove: Take the bars off this distance, by cases.
      id: distance-twin
      theorem: x - y + |x - y| is even
      model: |
        case x >= y:
          x - y + |x - y| = 2(x - y)
        case x < y:
          x - y + |x - y| = 0
        in every case x - y + |x - y| is even
        qed
  - ask: To prove something about multiples of 3, you might split on n mod 3. How many cases is that?
    id: how-many
    equals: 3
    hints:
      - List the remainders that are possible.
      - Do not forget the remainder of a multiple of 3.
    mistakes:
      - answer: 2
        say: 1 and 2 are two of them. What is 6 mod 3?
    questions:
      - asked:
          - what does split on n mod 3 mean
          - how do i count the cases
          - how do i work it out
          - what does split mean
        reply: >-
          It means having one case for each remainder that n could leave. Divide 6, 7, 8, 9 and 10
          by 3, and see which turn up.
      - asked: [does 0 count, is no remainder a case]
        reply: Yes. 0 is a remainder like any other.
  - prove: Show that a square never leaves 2 when it is divided by 3.
    id: mod-three
    theorem: n^2 mod 3 != 2
    model: |
      case n mod 3 = 0:
        n^2 mod 3 = 0
      case n mod 3 = 1:
        n^2 mod 3 = 1
      case n mod 3 = 2:
        n^2 mod 3 = 1
      qed
    hints:
      - Begin with `case n mod 3 = 0`.
      - In each case, say what n^2 mod 3 is. Try n = 3, 4 and 5 to see.
    mistakes:
      - answer: n^2 mod 3 = 4
        say: 2 squared is 4, but a remainder is less than 3. What is 4 mod 3?
      - answer: n^2 mod 3 = 2
        say: Try n = 5. What is 25 mod 3?
    questions:
      - asked: [how do i know which cases to use, why not odd and even]
        reply: >-
          Let the claim choose. This one is about dividing by 3, so split by the remainder on
          dividing by 3.
      - asked: [what does leaves 2 mean, what does the theorem mean, what does n^2 mod 3 != 2 mean]
        reply: Divide any square number by 3. The theorem says that the remainder is never 2.
      - asked: [how do i write the cases, how do i start, how do i type a case, what cases do i use]
        reply: Make one case for each remainder. Each begins `case n mod 3 =`, and then the remainder.
      - asked:
          - how do i square a remainder
          - what do i write in each case
          - do i need k
          - what do i say in the case
          - how do i work out n^2 mod 3
        reply: >-
          You need no k. Square the remainder, and see what that leaves when divided by 3. Then say
          what `n^2 mod 3` is.
    twin:
      prove: Show that n^2 + n never leaves 1 when it is divided by 3.
      id: mod-three-twin
      theorem: (n^2 + n) mod 3 != 1
      model: |
        case n mod 3 = 0:
          (n^2 + n) mod 3 = 0
        case n mod 3 = 1:
          (n^2 + n) mod 3 = 2
        case n mod 3 = 2:
          (n^2 + n) mod 3 = 0
        qed
