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
      - asked: [how do remainders help, do i have to try all the squares]
        reply: >-
          There is no need to search. Add the remainders that two squares can have, and see which
          total never turns up.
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
