lesson: odd-and-even
title: Odd and even
minutes: 15
learnt:
  - An even number is 2k, and an odd number is 2k + 1, for some whole number k.
  - Examples can suggest that something is always true. A proof shows that it is.
  - A letter stands for every number at once.
steps:
  - say: >-
      Welcome. Wrong answers are part of learning, so have a go. If you are stuck, ask for a `hint`,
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
      - asked:
          - why can i not turn just one cup
          - why is one always left
          - can i flip only one cup
          - why do i have to turn two
          - can i turn three cups
          - how do i get the last cup up
        reply: >-
          A move must turn exactly two. Write down how many are upside down after each move, and
          look for a pattern.
      - asked:
          - what does swap do
          - what does one each way mean
          - why did swap not change anything
          - why would i swap
          - what is the point of swap
        reply: >-
          `swap` turns one cup up and another one down. So u and d both end up as they were.
      - asked: [what are u and d, what does upright mean, where are the cups]
        reply: >-
          The cups are shown as two numbers: u counts the upright cups, which are the right way up,
          and d counts those that are upside down.
      - asked: [how do i choose which cups to turn, does it matter which cups i pick]
        reply: The cups are all alike, so you need not pick. Just type `up`, `down` or `swap`.
      - asked: [why can i not type down, why will up not work]
        reply: >-
          `up` needs two cups that are upside down, and `down` needs two that are upright. `swap`
          needs one of each.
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
    questions:
      - asked:
          - what does enough moves mean
          - how many moves are you allowed
          - is there a limit on moves
          - what if i had 1000 moves
        reply: >-
          There is no limit. The question is whether any run of moves, however long, gets every cup
          upright.
      - asked: [why is it impossible, why can you not get all seven up, why is it always odd]
        reply: Look at how much each move changes the number of upside-down cups.
        later: >-
          A move changes the number of upside-down cups by 2 or not at all. From 7 that gives 5, 3
          and 1, and jumps over 0.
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
      - asked:
          - how can you put nothing in pairs
          - why is 0 even
          - is 0 even a number
          - how can nothing be odd or even
          - can you divide 0 by 2
        reply: Look only at whether one is left over.
        later: 0 things make 0 pairs, with none left over. And 0 is 2 times 0.
      - asked: [what are the os, what does oo mean, what do the circles in the picture show]
        reply: >-
          Each o is one thing, and oo is a pair. 6 makes three pairs, and 7 makes three pairs with
          one left over.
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
      - asked:
          - why k
          - does it have to be k
          - what number is k
          - how can i answer if i do not know k
          - how many is k
        reply: Any letter would do. It stands for the number of pairs, whatever that is.
      - asked: [what is a pair, how many are in a pair, why do 7 pairs make 14]
        reply: >-
          A pair is two things. So 7 pairs are 7 lots of 2, which is 14. Do the same with k in place
          of 7.
      - asked: [can my answer have a letter in it, do i type a number or a letter, why use letters]
        reply: Your answer will have k in it. That way, one answer works for every number of pairs.
      - asked: [what are the things, what do you mean by things]
        reply: Anything that you can count, such as socks or cups. Only how many there are matters.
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
    questions:
      - asked: [what does one left over mean, is the left over one a pair, why is there one left over]
        reply: >-
          It is a single thing with no partner, like the last o in oo oo oo o. Count it as well as
          the things in the pairs.
      - asked: [is it the same k as before, do i use my last answer]
        reply: >-
          Yes, k is still the number of pairs. Start from your last answer, and allow for the extra
          thing.
      - asked: [why is 2k + 1 always odd, why plus 1, could it be 2k - 1, why is that always odd]
        reply: >-
          An odd number is some pairs and one thing more. Try it with 3 pairs, and then with 10.
        later: >-
          2k makes pairs exactly, so the extra 1 has no partner. 2k - 1 is odd too, with one pair
          fewer.
      - asked: [how is -3 odd, why is -3 2 times -2 plus 1, can k be negative]
        reply: >-
          k can be any whole number, even a negative one. 2 times -2 is -4, and one more than -4 is
          -3.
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
    questions:
      - asked: [why does odd plus odd make even, why do two odds make an even]
        reply: Each odd number has one left over. Think what two left-overs can do.
        later: Each odd number has one left over, and those two make a pair. So nothing is left.
      - asked:
          - do i give the total or the kind of number
          - which odd numbers do i add
          - can i use any odd numbers
          - can they be the same number
        reply: >-
          Add any two odd numbers that you like. Then pick the option that says what kind of number
          the total is.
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
        later: >-
          The sums never run out, so some are always untried. A proof with letters covers them all.
      - asked: [what are such sums, what sums do you mean]
        reply: >-
          They are sums of two odd numbers, like 3 + 5. The claim is that every such sum is even.
      - asked: [why can a computer not check them all, what if you tried a billion]
        reply: Think whether there is a last odd number for it to check.
        later: The odd numbers go on for ever, so however many are checked, more are left.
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
      - asked:
          - where does 2(j + k) come from
          - why take the 2 outside the bracket
          - why 2(j + k)
          - why are there brackets
          - how did a + b become 2(j + k)
        reply: >-
          2j + 2k is j pairs and k pairs, which is j + k pairs. Writing it as 2 times something
          shows that it is even.
      - asked: [why is a = 2j, why is b = 2k, where did j come from, what are j and k]
        reply: >-
          a is even, so it is some number of pairs, and we call that number j. In the same way b is
          k pairs. If a is 6, then j is 3.
      - asked: [what are a and b, which numbers are a and b]
        reply: >-
          They stand for any two even numbers, such as 6 and 10. Using letters covers every choice
          at once.
      - asked: [why prove it when it is obvious, why do we need a proof]
        reply: >-
          Examples cover only the numbers that you tried. A proof covers all of them, and shows why
          it happens.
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
        questions:
          - asked: [why a + 2, where does the 2 come from]
            reply: It is only an example, to practise reading `implies`. With a = 6, a + 2 is 8.
      - ask: >-
          An even number a is some number of pairs. To call that number j, we write `obtain j
          such that a = 2j`. If a is 18, what is j?
        id: meet-obtain
        introduces: obtain
        such-that: 2j = 18
        model: 9
        hints:
          - 2j means 2 times j. How many pairs make 18?
        questions:
          - asked: [how do i find j, how do i work out j]
            reply: Put 18 in place of a. Then 2 times j is 18, so ask what you double to get 18.
          - asked: what does such that mean
            reply: It means "so that this is true". We pick the number j that makes a = 2j true.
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
    questions:
      - asked: [what does differ mean, what does may differ mean]
        reply: >-
          To differ is to be different. "May differ" means that they do not have to be the same
          number.
      - asked: [why can we not use k for both, why not just one letter, why j and k]
        reply: >-
          In one proof, a letter stands for the same number all the way through. See what a = 2k and
          b = 2k would say.
        later: A letter keeps one value. So a = 2k and b = 2k would cover 6 + 6, but miss 6 + 10.
      - asked: [which proof, what were j and k in the proof, what was j again]
        reply: >-
          The proof that even plus even is even. It wrote a = 2j and b = 2k, so j and k count the
          pairs in a and b.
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
      - asked:
          - how do i work out the bracket
          - what goes in the bracket
          - how do i take out the 2
          - what do i put inside the brackets
          - why is there a 2 outside the bracket
        reply: >-
          Add what you have for a and for b. The 2 in front doubles the bracket, so halve each part
          of your total. For example, 2m + 6 is 2(m + 3).
      - asked: [what happens to the two left over, where did the ones go]
        reply: >-
          Each odd number has one left over. Put those two side by side, and see what they make.
      - asked: [why is a = 2j + 1, why is there a plus 1]
        reply: >-
          a is odd, so it is some pairs and one left over. The j pairs make 2j, and the left-over is
          the + 1.
      - asked: [why k and not j for b, can i use j again]
        reply: b need not be the same number as a, so it has its own number of pairs, called k.
      - asked: [do i type the whole line, do i type the underscores]
        reply: Type only what belongs in place of ___. The rest of the line is already there.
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
      - asked: [how do i work out a - b, what goes in the bracket, how do i subtract them]
        reply: >-
          Write out a, and take away b. Keep the 1 aside, and halve each part of the rest, since the
          2 doubles the bracket.
      - asked: what has this got to do with the cups
        reply: >-
          The upside-down cups start odd, and each move takes away an even number. This proof says
          what is left.
      - asked: [what if b is bigger than a, what if it goes negative]
        reply: >-
          That does no harm. Negative numbers are odd or even too: 3 - 8 is -5, which is odd.
      - asked:
          - why is the + 1 outside the bracket
          - where does the + 1 come from
          - why is there a 1 at the end
          - why add 1
        reply: >-
          An odd number is 2 times something, plus 1. The bracket counts the pairs, and the 1 is the
          left-over from a.
      - asked: [how can a move take away -2, "why 2, 0 or -2"]
        reply: >-
          `up` leaves 2 fewer cups upside down, and `swap` leaves as many as before. `down` makes 2
          more, which is like taking away -2.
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
    questions:
      - asked: [how can i tell without the cups, do i have to play it out]
        reply: >-
          There is no need to play. Imagine turning them up two at a time, and ask whether one is
          left over.
      - asked: [why is this different from seven cups, why does the number of cups matter, what has changed]
        reply: >-
          Only the number of cups has changed. A move still keeps an odd count odd and an even count
          even, and you need to reach 0 upside down.
