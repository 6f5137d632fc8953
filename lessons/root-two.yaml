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
      - asked: [what are fifths, what does a/5 mean, what is a]
        reply: >-
          Fifths are fractions with 5 on the bottom, such as 4/5 or 9/5. You are choosing the top,
          which is called a.
      - asked: [why 8/4, why did we want 8/4]
        reply: 8/4 is 2, written in quarters so that we can compare it with 9/4.
      - asked: [what does misses by 1 mean, what is the top]
        reply: >-
          The top is the number above the line. 9/4 has the top 9, and 2 is 8/4, so it is just 1 too
          big.
      - asked: [how do i square a fraction, why is the square of 3/2 9/4, how do i work it out]
        reply: >-
          Square the top, and square the bottom. So (4/5)^2 is 16/25. Try other tops, and compare
          with 2.
      - asked: [can a be a decimal, does a have to be whole]
        reply: a must be a whole number, since it is the top of a fraction.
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
      - asked: [what does 2b^2 mean, do i square or double first, how do i work it out]
        reply: >-
          Square b first, and then double it. With b = 3, 2b^2 is 2 times 9. Take that from a times
          a.
      - asked: [why would it be exact if it were 0, why 0, why are we subtracting, why take it away]
        reply: If a^2 - 2b^2 is 0, then a^2 is exactly twice b^2. Then a^2/b^2 is exactly 2.
      - asked: [where did 17/12 come from, why 17 and 12]
        reply: It is a good try, found by searching. a is its top and b is its bottom.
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
      - asked: [how can i tell without the numbers, how do i work it out]
        reply: >-
          Look at the right side, 2b^2. Is it odd or even? Then think which numbers have a square
          like that.
      - asked: [what are a and b]
        reply: They are the top and the bottom of a fraction a/b whose square would be 2.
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
      - asked: [how do i put it in, what does put that into mean, how do i work it out]
        reply: >-
          Write (2k) in place of a, to get (2k)^2 = 2b^2. Multiply out the left side, and then get
          b^2 by itself.
      - asked: [why do we want b^2, why are we doing this]
        reply: We have learnt something about a. Now we use it to learn something about b.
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
      - asked: [what are the top and the bottom]
        reply: They are a and b, in the fraction a/b.
      - asked: [how do i get b^2, how do i work out b^2, how do i work it out]
        reply: Put what you wrote for a into a^2 = 2b^2. Multiply out, and then get b^2 by itself.
      - asked: [why does it matter that both are even, why show they are both even]
        reply: >-
          A fraction with an even top and bottom can be cancelled. The next steps turn that into a
          clash.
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
      - asked: [why halve them, does halving change the fraction]
        reply: >-
          Halving the top and the bottom is cancelling by 2. The fraction keeps its value, as 2/4
          and 1/2 do.
      - asked: [what does at least one mean, what is the difference between b and c]
        reply: >-
          "At least one" means the top, or the bottom, or both. "Both must" rules out ending with
          one odd and one even.
      - asked: [why 24/40]
        reply: >-
          It is only an example. Try others too, since the answer must hold for every fraction.
      - asked: [what if only one is even, when do i stop halving, how do i work it out]
        reply: >-
          You halve only while both are even. Try it on 24/40 and on some other fractions, and look
          at what you end with.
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
      - asked:
          - do i have to write it all again
          - can i use the last proof
          - what comes after suppose
          - how do i work it out
        reply: >-
          Follow the lines of your last proof, which showed that a and b are even. Then end with
          `contradiction`.
      - asked: [why suppose a^2 = 2b^2, why suppose it if it is false]
        reply: >-
          We want to show that it is false. So we pretend that it is true, and follow it until it
          clashes with what we were given.
      - asked: [what does no such fraction mean]
        reply: >-
          It means no fraction a/b with an odd top or an odd bottom. Every fraction can be cancelled
          to one of those.
      - asked: [how does this show root 2 is not a fraction, why does that make it irrational]
        reply: >-
          If the square root of 2 were a fraction, we could cancel it until its top or bottom was
          odd. This theorem says that no such fraction has the square 2.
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
        questions:
          - asked: [what does clash mean, how do i work it out]
            reply: Two facts clash if they cannot both be true.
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
      - asked: [what does break mean, why must the proof break]
        reply: >-
          A proof breaks at a line that no longer follows. It must break here, since 2/1 really does
          have the square 4.
      - asked: [why 4b^2, where does a^2 = 4b^2 come from]
        reply: If the square of a/b is 4, then multiplying by b^2 gives a^2 = 4b^2.
      - asked: [how do i work it out, how do i find where it breaks]
        reply: >-
          Go through the proof with 4 in place of 2. Check a first, then write a = 2k and see what
          you learn about b.
      - asked: [why is root 4 a fraction, is 2 a fraction]
        reply: >-
          The square root of 4 is 2. Any whole number can be written as a fraction, with 1 on the
          bottom.
