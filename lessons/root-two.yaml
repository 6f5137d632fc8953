lesson: root-two
title: The square root of 2
minutes: 25
learnt:
  - No fraction has the square 2, so the square root of 2 is irrational.
  - If a^2 = 2b^2, then a and b are both even. But a fraction in its lowest terms has an odd top or bottom.
steps:
  - ask: >-
      Is there a fraction whose square is exactly 2? The square of 3/2 is 9/4, and we wanted 8/4, so the
      top misses by 1. Now try fifths. Which whole number a makes (a/5)^2 closest to 2?
    id: fifths
    such-that: a = 7 or a = -7
    model: 7
    hints:
      - The square is a^2/25, and 2 is 50/25.
      - Which square number is closest to 50?
    mistakes:
      - answer: 10
        say: 10/5 is 2 itself, so its square is 4.
      - answer: 8
        say: That gives 64/25. You can get much closer to 50/25.
    explain: 49/25 misses by 1 again. To hit 2 exactly, a/b needs a^2 = 2b^2.
    questions:
      - asked: [why is 1.41421 not a fraction, is a decimal a fraction]
        reply: >-
          A decimal that stops is a fraction, so 1.41421 is 141421/100000. But its square is just
          under 2, and we want exactly 2.
      - asked: [can i not use a calculator, is it not 1.414, what about decimals]
        reply: >-
          1.414 is 1414/1000, and its square is 1.999396. A calculator rounds, so it cannot tell
          close from exact.
  - predict: 17/12 is closer still. It would be exact if a^2 - 2b^2 were 0. What is a^2 - 2b^2, with a = 17 and b = 12?
    id: near-miss
    with: {a: 17, b: 12}
    of: a^2 - 2b^2
    hints:
      - 17^2 is 289.
      - 12^2 is 144. Double it, and take that away.
    explain: So near! 41/29 and 99/70 miss by 1 too. No search can try every fraction, so we need a reason.
    questions:
      - asked: [where does a^2 = 2b^2 come from, why 2b^2]
        reply: >-
          The square of a/b is a^2/b^2. If that is 2, multiplying both sides by b^2 gives a^2 =
          2b^2.
  - choose: Pretend that someone has found whole numbers with a^2 = 2b^2. What can you say about a?
    id: top-even
    options: [It is even., It is odd., It could be either.]
    answer: It is even.
    hints:
      - a^2 is 2 times something.
      - Can an odd number have an even square?
    mistakes:
      - answer: It could be either.
        say: Odd times odd is odd. Could that be 2b^2?
      - answer: It is odd.
        say: Then a^2 would be odd, but 2b^2 is even.
    explain: You proved that a number with an even square is even. A line can use that fact by ending with `by even_square`.
    questions:
      - asked: [why pretend, why suppose there is a fraction]
        reply: >-
          We follow it to see where it leads. If it leads to something that cannot be, there is no
          such fraction.
  - ask: So a = 2k for some k. Put that into a^2 = 2b^2. What is b^2, in terms of k?
    id: substitute
    equals: 2k^2
    hints:
      - (2k)^2 is 4k^2.
      - So 4k^2 = 2b^2. Halve both sides.
    mistakes:
      - answer: k^2
        say: Squaring 2k squares the 2 as well, to give 4k^2.
      - answer: 4k^2
        say: That is 2b^2. Halve it.
    explain: Now b^2 is 2 times something, just as a^2 was.
    questions:
      - asked: [why is a = 2k, where did k come from]
        reply: a is even, so it is 2 times some whole number. We call that number k.
  - prove: Show that the top and the bottom must both be even. Fill the gaps.
    id: both-even
    theorem: a^2 = 2b^2 implies a is even and b is even
    provided: |
      a^2 is even
      a is even by even_square
      obtain k such that a = ___
      b^2 = ___
      so b^2 is even
      b is even by even_square
      qed
    model: |
      a^2 is even
      a is even by even_square
      obtain k such that a = 2k
      b^2 = 2k^2
      so b^2 is even
      b is even by even_square
      qed
    hints:
      - An even number is 2 times something.
      - 4k^2 = 2b^2. Halve both sides.
    mistakes:
      - answer: 2k + 1
        say: That would make a odd, and the line above says that it is even.
    questions:
      - asked: why is a^2 even
        reply: It equals 2b^2, which is 2 times a whole number.
      - asked: [why is b even, why is b^2 even]
        reply: b^2 turns out to be 2 times a whole number. And only an even number has an even square.
      - asked: what is even_square
        reply: >-
          It is the fact that if a square is even, then so is the number that was squared. An odd
          number has an odd square.
    twin:
      prove: Show that this equation needs two even numbers too. Fill the gaps.
      id: both-even-twin
      theorem: a^2 = 2b^2 + 4c implies a is even and b is even
      provided: |
        a^2 is even
        a is even by even_square
        obtain k such that a = ___
        b^2 = 2(___)
        so b^2 is even
        b is even by even_square
        qed
      model: |
        a^2 is even
        a is even by even_square
        obtain k such that a = 2k
        b^2 = 2(k^2 - c)
        so b^2 is even
        b is even by even_square
        qed
  - choose: Why is that a problem? Take any fraction, such as 24/40, and halve its top and bottom for as long as both are even. What happens?
    id: lowest-terms
    options:
      - You can go on for ever.
      - You stop, with at least one of them odd.
      - You stop, and both of them must be odd.
    answer: You stop, with at least one of them odd.
    hints:
      - The bottom is a positive whole number, and it keeps getting smaller.
      - Try it with 8/12 too.
    mistakes:
      - answer: You can go on for ever.
        say: A positive whole number cannot keep getting smaller. That is also why games end.
      - answer: You stop, and both of them must be odd.
        say: 24/40 ends as 3/5, but 8/12 ends as 2/3.
    explain: Halving both does not change a fraction's value. So if any fraction has the square 2, then one with an odd top or bottom does.
    paraphrases:
      a: never (stops|ends)
      b: >
        (1|one) [of them] (is|will be|becomes|ends up) odd |
        top or [the] bottom is odd |
        not both even
      c: both [are|end up|become] odd
    questions:
      - asked: [why is it a problem if both are even, why can they not both be even]
        reply: >-
          They can be, but then you can halve both, and the fraction keeps its value. Think whether
          that can go on for ever.
  - prove: Finish it off. Show that no such fraction works. Begin with `suppose a^2 = 2b^2`.
    id: no-fraction
    theorem: a is odd or b is odd implies a^2 != 2b^2
    model: |
      suppose a^2 = 2b^2
        a^2 is even
        a is even by even_square
        obtain k such that a = 2k
        b^2 = 2k^2
        so b^2 is even
        b is even by even_square
      contradiction
      qed
    hints:
      - Suppose that a^2 = 2b^2, and show that a is even.
      - Write a as 2k, and show that b is even too. That clashes with what you were given.
    mistakes:
      - answer: a = 2b
        say: Squaring 2b gives 4b^2, and not 2b^2. Ask whether a is odd or even.
    explain: A number that is not a fraction is called irrational. You have proved that the square root of 2 is irrational.
    questions:
      - asked: [why is a odd or b odd, why can we assume one is odd]
        reply: >-
          Any fraction can have its top and bottom halved until one is odd. So ruling those out
          rules out every fraction.
    lead-up:
      - choose: >-
          Pretend that a/b has been halved until a is odd or b is odd, and that a^2 = 2b^2. Which fact
          clashes with that?
        id: meet-clash
        options:
          - a and b must both be even.
          - a must be bigger than b.
          - A square is never negative.
        answer: a and b must both be even.
        hints:
          - What did your last proof show, from a^2 = 2b^2?
        explain: So the next proof has the same lines, between `suppose` and `contradiction`.
    twin:
      prove: Show in the same way that no such fraction has the square 6.
      id: no-fraction-twin
      theorem: a is odd or b is odd implies a^2 != 6b^2
      model: |
        suppose a^2 = 6b^2
          a^2 is even
          a is even by even_square
          obtain k such that a = 2k
          b^2 = 2(k^2 - b^2)
          so b^2 is even
          b is even by even_square
        contradiction
        qed
  - choose: The square root of 4 is a fraction, 2/1. So the same proof must break for a^2 = 4b^2. Where?
    id: root-four
    options:
      - At showing that the top is even.
      - At showing that the bottom is even.
      - Nowhere.
    answer: At showing that the bottom is even.
    hints:
      - Follow the proof with a = 2 and b = 1.
      - Put a = 2k into a^2 = 4b^2. What is b^2 now?
    mistakes:
      - answer: At showing that the top is even.
        say: 4b^2 is even, so that part still works.
      - answer: Nowhere.
        say: Then it would prove something false, since 2^2 is 4 times 1^2.
    explain: You get b^2 = k^2, with no 2 left over. Trying a proof on something false is a good way to see what makes it work.
    paraphrases:
      a: a is even|the numerator
      b: b is even|b (does not have|need not) [to] be even|the denominator
      c: does not break|still works
    questions:
      - asked: [does it work for other square roots, what about the square root of 3]
        reply: >-
          The square root of a whole number is either whole or irrational. For 3, use multiples of 3
          in place of even numbers.
