lesson: odd-and-even
title: Odd and even
minutes: 15
learnt:
  - An even number is 2k, and an odd number is 2k + 1, for some whole number k.
  - Examples can suggest that something is always true. A proof shows that it is.
  - A letter stands for every number at once.
steps:
  - say: >-
      Welcome. Wrong answers cost nothing here, so have a go. If you are stuck, ask for a `hint`,
      or `skip` to go on.
  - play: >-
      Seven cups stand upside down, and a move turns over exactly two. Type `up` to turn two up,
      `down` to turn two down, or `swap` for one each way. Below, u counts the upright cups and d
      the others. Can you get all seven upright?
    id: cups
    game: variants/seven-cups.yaml
    with: {N: 7}
    watch: none
    notes: Real cups work best. Let two or three pupils try before anyone explains.
    words:
      1 (of each|each way)|1 up [and] 1 down|1 down [and] 1 up: swap
    questions:
      - asked: [why can i not turn just one cup, why is one always left]
        reply: >-
          A move must turn exactly two. Write down how many are upside down after each move, and
          look for a pattern.
  - predict: Could anyone get all seven upright, with enough moves?
    id: cups-possible
    game: variants/seven-cups.yaml
    with: {N: 7}
    of: winner
    watch: none
    hints:
      - Count the upside-down cups after each move that you made.
      - It went 7, 5, 3, and so on. Could it reach 0?
    mistakes:
      - answer: "yes"
        say: It feels close, with just one cup left. But that one never goes away.
    explain: >-
      The number of upside-down cups is always odd, and 0 is even. Odd and even will settle many
      games like this, so let us get to know them.
  - choose: |
      An even number of things can be put in pairs. An odd number leaves one over.

          6:  oo oo oo        7:  oo oo oo o

      Is 0 odd or even?
    id: zero
    options: [Odd., Even., Neither.]
    answer: Even.
    hints:
      - Put 0 things in pairs. Is one left over?
      - No pairs, and none left over. Which kind of number leaves none over?
    mistakes:
      - answer: Neither.
        say: Many people think so. But 0 things make 0 pairs, with none left over.
      - answer: Odd.
        say: An odd number leaves one over. With 0 things, there is nothing to leave.
    questions:
      - asked: [how can you put nothing in pairs, why is 0 even]
        reply: Look only at whether one is left over.
        later: 0 things make 0 pairs, with none left over. And 0 is 2 times 0.
  - ask: >-
      7 pairs make 14 things, and 50 pairs make 100. A letter can stand for any whole number. How
      many things are there in k pairs?
    id: even-form
    equals: 2k
    hints:
      - 3 pairs make 6, and 10 pairs make 20.
      - Two times k can be typed as `2*k`, or with no sign between the 2 and the k.
    mistakes:
      - answer: k + 2
        say: That adds 2. With k pairs you have k lots of 2.
      - answer: k/2
        say: That halves k. Each of the k pairs has two things in it.
      - answer: k^2
        say: That is k times k. You want 2 times k.
    questions:
      - asked: [why k, does it have to be k, what number is k]
        reply: Any letter would do. It stands for the number of pairs, whatever that is.
  - ask: Now there are k pairs and one left over. How many things is that?
    id: odd-form
    equals: 2k + 1
    hints:
      - Start with the number in the pairs.
      - Add the one that is left over to 2k.
    mistakes:
      - answer: k + 1
        say: Each of the k pairs has two things in it.
      - answer: 2(k + 1)
        say: That adds a whole extra pair. Add just one thing, outside the brackets.
      - answer: 2k
        say: Those are the pairs. Now add the one left over.
    explain: So every even number is 2k, and every odd number is 2k + 1. Negative numbers too, since -3 is 2 times -2, plus 1.
  - choose: Add two odd numbers, such as 3 + 5 or 7 + 11. What do you get?
    id: odd-plus-odd
    options:
      - An even number.
      - An odd number.
      - It could be either.
    answer: An even number.
    hints:
      - Try three or four examples.
      - Each odd number has one left over. What can the two left-overs do?
    mistakes:
      - answer: An odd number.
        say: Try one. What is 3 + 5?
      - answer: It could be either.
        say: See whether you can find two odd numbers that make an odd one.
    paraphrases:
      a: 8[,] [and] 18
  - choose: >-
      Suppose that you tried a million such sums, and all were even. Would that show that it always
      happens?
    id: examples
    options:
      - Yes, a million is plenty.
      - Yes, if a computer checked every one of them.
      - No, some sums would still be untried.
    answer: No, some sums would still be untried.
    hints:
      - How many odd numbers are there?
      - Every number up to a million has fewer than eight digits. Does every number?
    mistakes:
      - answer: Yes, a million is plenty.
        say: It would be good evidence. But some patterns hold for millions of numbers and then fail.
      - answer: Yes, if a computer checked every one of them.
        say: Then those million would be right. What about the next one?
    explain: A proof deals with all the numbers at once, by using letters.
    paraphrases:
      c: >
        infinite[ly] |
        (cannot|have not|not) (try|tried|check|checked|test|tested) (them all|all|every) |
        (could|might) be (1|one|an exception) |
        (not|never) (prove|a proof|enough)
    questions:
      - asked: [why is a million not enough, how many examples do i need]
        reply: Think how many sums there are altogether.
        later: The sums never run out, so some are always untried. A proof with letters covers them all.
  - walk: >-
      Here is a proof that even plus even is even. `implies` means "if this, then that". `obtain`
      gives a name to a number that we know is there, in this case the number of pairs. `qed` marks
      the end.
    id: first-proof
    theorem: a is even and b is even implies a + b is even
    model: |
      obtain j such that a = 2j
      obtain k such that b = 2k
      a + b = 2(j + k)
      so a + b is even
      qed
    questions:
      - asked: [where does 2(j + k) come from, why take the 2 outside the bracket]
        reply: >-
          2j + 2k is j pairs and k pairs, which is j + k pairs. Writing it as 2 times something
          shows that it is even.
    lead-up:
      - choose: >-
          A proof is coming, and it has two new words. What does `a is even implies a + 2 is
          even` say?
        id: meet-implies
        introduces: implies
        options:
          - Every number a is even.
          - If a is even, then so is a + 2.
          - a and a + 2 are equal.
        answer: If a is even, then so is a + 2.
        hints:
          - Read `implies` as "if this, then that".
      - ask: >-
          An even number a is some number of pairs. To call that number j, we write `obtain j
          such that a = 2j`. If a is 18, what is j?
        id: meet-obtain
        introduces: obtain
        such-that: 2j = 18
        model: 9
        hints:
          - 2j means 2 times j. How many pairs make 18?
  - choose: Why did that proof use two letters, j and k?
    id: two-letters
    options:
      - Because j is odd and k is even.
      - Because a and b may differ.
      - For no reason. One letter would do.
    answer: Because a and b may differ.
    hints:
      - Take a = 6 and b = 10. What are j and k?
      - If a = 2k and b = 2k, what does that say about a and b?
    mistakes:
      - answer: For no reason. One letter would do.
        say: With a = 2k and b = 2k, the two numbers would have to be equal.
      - answer: Because j is odd and k is even.
        say: They need not be. With a = 6 and b = 10, j is 3 and k is 5.
    paraphrases:
      b: >
        would be (the same|equal) |
        (not|never) (have|need) to be (the same|equal) |
        (might|may) not be (the same|equal) |
        different [odd] numbers |
        any 2 [odd] numbers
  - prove: >-
      Your turn. Prove that odd plus odd is even. Each line has a gap, shown as ___. Type just what
      belongs in the gap.
    id: odd-odd
    theorem: a is odd and b is odd implies a + b is even
    provided: |
      obtain j such that a = 2j + 1
      obtain k such that b = ___
      a + b = 2(___)
      so a + b is ___
      qed
    model: |
      obtain j such that a = 2j + 1
      obtain k such that b = 2k + 1
      a + b = 2(j + k + 1)
      so a + b is even
      qed
    hints:
      - b is odd, like a. Write it as a was written, but with its own letter.
      - b has k pairs and one left over. Then a + b is 2j + 2k + 2, which is 2 times what?
    mistakes:
      - answer: 2j + 1
        say: That would make b equal to a. b has its own number of pairs, k.
      - answer: 2k
        say: That is an even number. b is odd, so it has one left over.
      - answer: j + k
        say: That counts the pairs in a and in b. The two left-overs make one more pair.
      - answer: j + k + 2
        say: The two left-overs make one pair, not two.
      - answer: 2j + 2k + 2
        say: That is the whole of a + b. The 2 in front of the bracket doubles what you type.
    questions:
      - asked: [what happens to the two left over, where did the ones go]
        reply: Each odd number has one left over. Put those two side by side, and see what they make.
    twin:
      prove: Prove that even plus odd is odd.
      id: odd-odd-twin
      theorem: a is even and b is odd implies a + b is odd
      provided: |
        obtain j such that a = ___
        obtain k such that b = ___
        a + b = 2(___) + 1
        so a + b is ___
        qed
      model: |
        obtain j such that a = 2j
        obtain k such that b = 2k + 1
        a + b = 2(j + k) + 1
        so a + b is odd
        qed
  - prove: One more. Show that an odd number stays odd when you take an even number away.
    id: odd-minus-even
    theorem: a is odd and b is even implies a - b is odd
    provided: |
      obtain j such that a = ___
      obtain k such that b = ___
      a - b = 2(___) + 1
      so a - b is ___
      qed
    model: |
      obtain j such that a = 2j + 1
      obtain k such that b = 2k
      a - b = 2(j - k) + 1
      so a - b is odd
      qed
    hints:
      - a is j pairs and one over. b is just k pairs.
      - Subtracting gives 2j + 1 - 2k. How many pairs is that, with one over?
    mistakes:
      - answer: 2k + 1
        say: Use j for a and k for b. Only a has one left over.
      - answer: 2j
        say: a is odd, so it has j pairs and one left over. b has k pairs.
      - answer: j + k
        say: The k pairs of b are taken away, not added.
      - answer: 2j - 2k
        say: The 2 in front of the bracket doubles what you type. Type just the number of pairs.
    explain: >-
      That is why the cups cannot be done. Seven is odd, and a move takes away 2, 0 or -2. So the
      number of upside-down cups stays odd, and is never 0.
    questions:
      - asked: what has this got to do with the cups
        reply: >-
          The upside-down cups start odd, and each move takes away an even number. This proof says
          what is left.
    twin:
      prove: Prove that even minus even is even.
      id: odd-minus-even-twin
      theorem: a is even and b is even implies a - b is even
      provided: |
        obtain j such that a = ___
        obtain k such that b = ___
        a - b = 2(___)
        so a - b is ___
        qed
      model: |
        obtain j such that a = 2j
        obtain k such that b = 2k
        a - b = 2(j - k)
        so a - b is even
        qed
  - predict: Change the puzzle. There are {N} cups, all upside down, and a move still turns two. Can you get them all upright?
    id: other-cups
    game: variants/seven-cups.yaml
    with: {N: 10}
    vary: {N: 8..41}
    of: winner
    watch: none
    hints:
      - Is {N} odd or even?
      - Turn them two at a time. Is one left over?
    mistakes:
      - answer: it depends
        say: Some orders waste time. The question is whether any order works.
    explain: >-
      An even number of cups can be turned up a pair at a time. An odd number always leaves one
      over.
