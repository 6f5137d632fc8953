lesson: contradiction
title: Proof by contradiction
minutes: 20
learnt:
  - To prove something, suppose the opposite, and follow it until it clashes with what you know.
  - The opposite must be exact. The opposite of x > 5 is x <= 5.
steps:
  - choose: >-
      Two friends have 11 sweets between them. Sam says, "Suppose that each has 5 or fewer. Then they
      have 10 at most. But they have 11." What has Sam shown?
    id: sweets
    options:
      - That they have only 10 sweets between them.
      - That each of them has more than 5.
      - That one of them has more than 5.
    answer: That one of them has more than 5.
    hints:
      - What Sam supposed led to something false. So it cannot be right.
      - It is not true that each has 5 or fewer. What does that leave?
    mistakes:
      - answer: That each of them has more than 5.
        say: They might have 9 and 2.
      - answer: That they have only 10 sweets between them.
        say: They have 11. Sam was only supposing, to see where it would lead.
    explain: That is a proof by contradiction. Suppose the opposite of what you want, and show that it cannot be.
    paraphrases:
      c: >
        (1|someone|somebody|1 of them|1 friend|1 person) (has|must have|has [got] to have|has got|got) (at least 6|6 or more|6|over 5|more than 5) |
        cannot both have 5 or (fewer|less)
    questions:
      - asked: [why suppose something that is false, why suppose the opposite]
        reply: >-
          We pretend, to see where it leads. If it leads to something that cannot be, then it was
          wrong, and its opposite is right.
      - asked: [why 10 at most, where does 10 come from, what does at most mean]
        reply: If each has 5 or fewer, the most that they can have is 5 + 5, which is 10.
      - asked: [is sam wrong, do they have 10 or 11, is sam lying, what is sam trying to do]
        reply: >-
          They really have 11. Sam only pretends that each has 5 or fewer, to see whether that could
          be so.
      - asked: [can they have half a sweet, do they have to share equally]
        reply: The sweets are whole, and one friend may have more than the other.
  - ask: First you need the exact opposite. What is the opposite of x > 5?
    id: opposite
    means: x <= 5
    hints:
      - It must be true whenever x > 5 is false.
      - Remember x = 5.
    mistakes:
      - answer: x < 5
        say: Then x = 5 would fit neither.
      - answer: x >= 5
        say: Then x = 6 would fit both. Opposites never do.
    questions:
      - asked:
          - why is the opposite not x < 5
          - what does exact opposite mean
          - does 5 count
          - what about 5 itself
        reply: Every number must fit just one of a claim and its opposite. Test yours on 4, 5 and 6.
      - asked: [why do we need the opposite, what is the opposite for]
        reply: >-
          A proof by contradiction begins by supposing the opposite. If that misses a number, the
          proof misses it too.
      - asked:
          - does opposite mean negative
          - do i just flip the sign
          - how do i find the opposite
          - how do i work it out
        reply: >-
          Here it means "x > 5 is false". Think of every number that is not more than 5, and
          describe them all.
  - ask: What is the opposite of `a > 5 or b > 5`?
    id: opposite-or
    means: a <= 5 and b <= 5
    hints:
      - It is what Sam supposed about the sweets.
      - For an `or` to be false, both of its halves must be false.
    mistakes:
      - answer: a <= 5 or b <= 5
        say: With a = 9 and b = 2, both that and the first claim are true. Opposites never are.
      - answer: a < 5 and b < 5
        say: Then a = 5 and b = 5 would fit neither.
      - answer: neither is more than 5
        say: That is the idea. Now say it about a, and about b, with `<=`.
    questions:
      - asked: [why does or turn into and, why does it become and, does the or stay]
        reply: Think what it takes for "I have a cat or a dog" to be false.
        later: For an `or` to be false, the first half must be false and so must the second.
      - asked: [do i flip both, how do i find the opposite of an or, how do i work it out]
        reply: >-
          The claim says that at least one of them is more than 5. If that is false, what do you
          know about a? And about b?
      - asked: [how do i write neither, how do i write both]
        reply: >-
          Write one claim about a and one about b. Then join them with the word that says that both
          are true.
      - asked: what are a and b
        reply: They are any two whole numbers. Think of the two friends' sweets.
  - walk: Here is Sam's proof. After `suppose` we only pretend, and `contradiction` says that the pretence has led to a clash.
    id: first-proof
    theorem: a + b = 11 implies a > 5 or b > 5
    model: |
      suppose a <= 5 and b <= 5
        then a + b <= 10
      contradiction
      so a > 5 or b > 5
      qed
    questions:
      - asked: [what is the clash, where is the contradiction]
        reply: We were given a + b = 11, and we reached a + b <= 10. They cannot both be true.
      - asked: [why a + b <= 10, where does the 10 come from]
        reply: a is at most 5, and so is b. Together they are at most 5 + 5.
      - asked: [where did 11 come from, why a + b = 11]
        reply: a and b are the two friends' sweets, and they have 11 between them.
      - asked: [why does the contradiction prove it, how does a clash prove anything]
        reply: >-
          True things never lead to a clash. So what we supposed is false, and its opposite is true.
      - asked: what does pretence mean
        reply: It is the thing that we are pretending, which is the line after `suppose`.
  - choose: You know that n^2 is even, and want to show that n is even. What do you suppose?
    id: what-to-suppose
    options: [n is even., n is odd., n^2 is odd.]
    answer: n is odd.
    hints:
      - Suppose the opposite of what you want to show.
      - Leave what you know alone. It is what the clash will be with.
    mistakes:
      - answer: n is even.
        say: That is what you want. Supposing it would prove nothing.
      - answer: n^2 is odd.
        say: That clashes at once, but tells you only that n^2 is even, which you knew.
    paraphrases:
      b: n is not even|the opposite
    questions:
      - asked: [which one do i take the opposite of, how do i know what to suppose, which part do i suppose]
        reply: Keep what you know as it is. Suppose that the thing you want to show is false.
  - prove: Prove it. Fill the gaps, to reach a clash with "n^2 is even".
    id: even-square
    theorem: n^2 is even implies n is even
    provided: |
      suppose ___
        obtain k such that n = 2k + 1
        n^2 = 2(___) + 1
        so n^2 is odd
      contradiction
      qed
    model: |
      suppose n is odd
        obtain k such that n = 2k + 1
        n^2 = 2(2k^2 + 2k) + 1
        so n^2 is odd
      contradiction
      qed
    hints:
      - Suppose the opposite of what you want.
      - (2k + 1)^2 is 4k^2 + 4k + 1. Take a 2 out of the first two terms.
    mistakes:
      - answer: n is even
        say: That is what you want to show. Suppose its opposite.
      - answer: 2k^2
        say: (2k + 1)^2 is not just 4k^2 + 1. Multiply out (2k + 1)(2k + 1), and you get a middle term too.
      - answer: 4k^2 + 4k
        say: The 2 outside the bracket doubles that. You need half as much.
    questions:
      - asked: [how do i square 2k + 1, how do i multiply out the brackets]
        reply: >-
          Multiply each part of one bracket by each part of the other. For (a + 1)(a + 1), that
          gives a^2 + a + a + 1.
      - asked: [why not start from n^2 is even, why not just take the square root]
        reply: >-
          n^2 = 2k does not tell you what n looks like. Supposing something about n gives you a
          formula to square.
      - asked: why write it as 2 times something plus 1
        reply: That is the shape of an odd number. It shows that the number is odd, whatever k is.
      - asked: [what goes after suppose, what do i suppose, what goes in the first gap]
        reply: You want to show that n is even. Suppose that it is not, and say what n is then.
      - asked: [what goes in the bracket, what do i put in 2( ) + 1]
        reply: Multiply out (2k + 1)^2. Leave the 1 outside, and halve the other parts.
      - asked: [why does that clash, what is the clash here, where is the contradiction]
        reply: We know that n^2 is even, and we reach that it is odd. No number is both.
      - asked: [why do we suppose odd, why suppose the opposite here, but you said suppose]
        reply: >-
          To suppose is only pretending. If the opposite leads to a clash, it must be false. That
          leaves what we want.
    twin:
      prove: Fill the gaps, to reach a clash with "n^2 is odd".
      id: even-square-twin
      theorem: n^2 is odd implies n is odd
      provided: |
        suppose ___
          obtain k such that n = ___
          n^2 = 2(___)
          so n^2 is even
        contradiction
        qed
      model: |
        suppose n is even
          obtain k such that n = 2k
          n^2 = 2(2k^2)
          so n^2 is even
        contradiction
        qed
  - prove: Now one of your own. Start with `suppose`, and type `contradiction` when you reach a clash.
    id: odd-product
    theorem: ab is odd implies a is odd
    model: |
      suppose a is even
        obtain k such that a = 2k
        ab = 2(kb)
        so ab is even
      contradiction
      qed
    hints:
      - Suppose that a is even.
      - What kind of number is ab then?
    mistakes:
      - answer: a is odd
        say: That is where you want to end. Begin by supposing its opposite.
    questions:
      - asked: [what about b, why only a]
        reply: The same proof would work for b. This theorem asks only about a.
      - asked: [what do i suppose, how do i start, what goes after suppose]
        reply: You want to show that a is odd. Type `suppose`, and then the opposite of that.
      - asked: [when do i type contradiction, what is the clash here, how do i get a contradiction]
        reply: >-
          You know that ab is odd. Type `contradiction` once you have reached a line that cannot be
          true as well.
      - asked: [do i need a letter for b, is b odd or even, what do i do with b]
        reply: b can stay as it is. Write a with a new letter, and multiply that by b.
    twin:
      prove: Prove this one by contradiction too.
      id: odd-product-twin
      theorem: abc is odd implies c is odd
      model: |
        suppose c is even
          obtain k such that c = 2k
          abc = 2(abk)
          so abc is even
        contradiction
        qed
  - ask: Coins are worth 6 and 9. With a of the first and b of the second, you can pay 6a + 9b. Which number m, above 1, always divides that?
    id: coins
    such-that: m > 1 and m divides 6 and m divides 9
    model: 3
    hints:
      - You can pay 6, 9, 12, 15, 18 and so on.
      - It must divide both 6 and 9.
    mistakes:
      - answer: 2
        say: You can pay 9, which is odd.
      - answer: 6
        say: You can pay 9, and 6 does not divide that.
      - answer: 9
        say: You can pay 6, and 9 does not divide that.
      - answer: 1
        say: 1 divides everything. Find a bigger one.
    questions:
      - asked: [what does 6a + 9b mean, what are a and b, what does a of the first mean, what are a and b for]
        reply: a is how many 6 coins you use, and b is how many 9 coins. Two 6s and one 9 pay 21.
      - asked: [what is m, how do i find m, what does always divides that mean, how do i work it out]
        reply: >-
          m is the number that you are looking for. List some amounts that you can pay, and find a
          times table that they are all in.
      - asked: [why above 1, why not 1]
        reply: 1 goes into every number, so it would tell us nothing.
  - prove: Show that you can never pay exactly 100, even if you can be given change.
    id: no-hundred
    theorem: 6a + 9b != 100
    model: |
      suppose 6a + 9b = 100
        3(2a + 3b) = 100
        so 3 divides 100
      contradiction
      qed
    hints:
      - Suppose that you can.
      - Write 6a + 9b as 3 times something. What would that say about 100?
    mistakes:
      - answer: 6a + 9b is even
        say: One coin worth 9 is odd. Use the number that you found in the last step.
    questions:
      - asked: [what does change mean, can a and b be negative]
        reply: Getting a coin back as change is like paying -1 of it. So a and b may be negative.
      - asked: [what do i suppose, how do i start, how do i show it cannot be 100]
        reply: Pretend that you can pay exactly 100. Type `suppose`, and then an equation that says so.
      - asked:
          - why can you not make 100
          - how do i get a contradiction
          - what is the clash here
          - what has 3 got to do with it
          - why is 100 impossible
        reply: >-
          In the last step you found a number that divides everything that you can pay. See whether
          it divides 100.
    twin:
      prove: Coins are worth 10 and 15. Show that you can never pay exactly 72.
      id: no-hundred-twin
      theorem: 10a + 15b != 72
      model: |
        suppose 10a + 15b = 72
          5(2a + 3b) = 72
          so 5 divides 72
        contradiction
        qed
