lesson: contrapositive
title: The contrapositive
minutes: 20
learnt:
  - The contrapositive of "if P then Q" is "if not Q then not P". The two are true or false together.
  - Prove whichever gives you the simpler thing to start from.
  - The converse, "if Q then P", is a different claim, and may be false.
steps:
  - choose: |
      Each card has a letter on one side and a number on the other. You can see these four.

          A    B    4    7

      Jo says, "If a card has an A, then its number is even." Which two cards must you turn over, to test that?
    id: cards
    options: [The A and the 4., The A and the 7., The B and the 7.]
    answer: The A and the 7.
    hints:
      - What would a card look like, if it showed that Jo was wrong?
      - It would have an A and an odd number. Which cards could be like that?
    mistakes:
      - answer: The A and the 4.
        say: Most people pick those. But Jo is safe whatever is behind the 4, since she said nothing about B cards.
      - answer: The B and the 7.
        say: Jo said nothing about B cards, so that one cannot catch her out.
    explain: Only one kind of card breaks the rule. It has an A and an odd number.
    paraphrases:
      a: a [and|,] [the] 4|4 [and|,] [the] a
      b: a [and|,] [the] 7|7 [and|,] [the] a
      c: b [and|,] [the] 7|7 [and|,] [the] b
    questions:
      - asked: [why not turn over the 4, does an even number need an a, what if the 4 has a b]
        reply: Jo said what is behind an A. She did not say that only an A can have an even number.
      - asked: [why does the 7 matter, why turn over the 7]
        reply: For each card, imagine what could be behind it. Could that make Jo wrong?
        later: If the 7 has an A behind it, then Jo is wrong. So it has to be checked.
      - asked: [what is on the back, what does test that mean, how do i know which cards to turn]
        reply: >-
          A letter has a number behind it, and a number has a letter. Turn a card only if what is
          behind it could make Jo wrong.
      - asked: [why not turn all of them, why only two cards]
        reply: You could turn all four. But two of them cannot make Jo wrong, whatever is behind them.
      - asked: [does the b matter, can a b have an even number, what about the b card]
        reply: Jo's rule is only about cards with an A. Any other letter may have any number.
  - choose: Jo turns out to be right about the whole pack. You pick a card, and see a 9. What is behind it?
    id: nine
    options: [It must be an A., It cannot be an A., It could be any letter.]
    answer: It cannot be an A.
    hints:
      - Imagine an A there. Would Jo still be right?
      - An A always has an even number behind it.
    mistakes:
      - answer: It could be any letter.
        say: Nearly any. Which letter would break the rule?
    explain: >-
      So "if A, then even" also tells you "if not even, then not A". Swap the halves, and take the
      opposite of each. The new claim is called the contrapositive. The same cards break both claims,
      so they are true or false together.
    paraphrases:
      b: (not|cannot be) [an] a|any[thing| letter] (but|except|apart from|other than) [an] a
    questions:
      - asked: [how can i know what is behind it, how do i work it out, why can it not be any letter]
        reply: >-
          You may not be able to name the letter. Try an A there, and then a B, and see whether Jo's
          rule still holds.
      - asked: [what did jo say, what was the rule, what does the whole pack mean]
        reply: >-
          Jo said, "If a card has an A, then its number is even." That is true of every card, and
          not only the four that you saw.
  - ask: >-
      Swapping alone is not safe. "If 6 divides n, then n is even" is true. Find an n that breaks its
      converse, "if n is even, then 6 divides n".
    id: converse-fails
    introduces: converse
    such-that: n is even and not (6 divides n)
    model: 4
    hints:
      - You need the first half to be true, and the second half false.
      - Look for an even number that is not in the 6 times table.
    mistakes:
      - answer: 3
        say: That claim speaks only of even numbers, so 3 cannot break it.
      - answer: 12
        say: 6 divides 12, so it fits the claim. Find one that does not.
    questions:
      - asked: what is the difference between the converse and the contrapositive
        reply: >-
          The converse only swaps the halves, and may be false. The contrapositive swaps them and
          takes the opposite of each, and is as true as the claim.
      - asked:
          - what does breaks mean
          - how do i break it
          - what kind of number do i need
          - what number should i look for
          - how do i work it out
        reply: A number breaks a claim if it makes the "if" part true and the "then" part false.
      - asked: [what does swapping alone mean, why is swapping not safe]
        reply: >-
          It means changing the two halves over, without taking their opposites. That can turn a
          true claim into a false one.
  - choose: What is the contrapositive of "if 6 divides n, then n is even"?
    id: turn-round
    options:
      - If n is even, then 6 divides n.
      - If 6 does not divide n, then n is odd.
      - If n is odd, then 6 does not divide n.
    answer: If n is odd, then 6 does not divide n.
    hints:
      - There are two things to do. Swap the halves, and take the opposite of each.
      - Begin with the opposite of "n is even".
    mistakes:
      - answer: If n is even, then 6 divides n.
        say: That is the converse. You have swapped the halves, so now take their opposites.
      - answer: If 6 does not divide n, then n is odd.
        say: Those are the opposites, but they need swapping too. As it stands, n = 4 breaks it.
    questions:
      - asked: [why swap them, why not just take the opposites]
        reply: >-
          "If it is a cat, it has four legs" does not say that all other animals lack them. It does
          say that anything without four legs is no cat.
      - asked: [why are they the same, why is the contrapositive always true too]
        reply: >-
          Both are broken by just one thing, which is a true first half with a false second half. If
          that never happens, both hold.
      - asked: what are the halves
        reply: The first half comes after "if", and the second after "then".
      - asked: [what is the opposite of divides, what is the opposite of 6 divides n]
        reply: It is "6 does not divide n". That says that n is not in the 6 times table.
      - asked: [do i swap them or take the opposites, do i swap them or negate them, how do i work it out]
        reply: Do both. Swap the halves, and take the opposite of each.
    paraphrases:
      b: 6 does not (divide|go into) n [,] (then|so|means) (n|it) is (odd|not even)
      c: (odd|not even) [,] [then|so|means] (6 does not (divide|go into) (n|it)|(n|it) is not (a multiple of|divisible by) 6)
  - ask: >-
      Here is why it helps. "If n^2 + 4n is odd, then n is odd" is hard to start on, since
      n^2 + 4n = 2k + 1 does not say what n is. What does its contrapositive let you start from?
    id: easier-start
    means: n is even
    hints:
      - The contrapositive begins with the opposite of the second half.
      - What is the opposite of "n is odd"?
    mistakes:
      - answer: n is odd
        say: That is the second half itself. Take its opposite.
    explain: From there you can write n = 2k, and the rest is algebra.
    questions:
      - asked: [why is it hard to start, why use the contrapositive]
        reply: >-
          It is easy to go from a fact about n to one about n^2 + 4n, and hard to go back. Turning
          the claim round lets you go the easy way.
      - asked:
          - what does start from mean
          - do i write the whole thing
          - which part do i type
          - how do i work it out
        reply: Turn the claim into its contrapositive. Type only the part that comes after its "if".
      - asked: [why n^2 + 4n = 2k + 1, where does 2k + 1 come from]
        reply: That is how we write that n^2 + 4n is odd. It is hard to get from there to n itself.
  - prove: Prove the contrapositive, and you have proved the hard claim too. Fill the gaps.
    id: turned-proof
    theorem: n is even implies n^2 + 4n is even
    provided: |
      obtain k such that n = ___
      n^2 + 4n = 2(___)
      so n^2 + 4n is even
      qed
    model: |
      obtain k such that n = 2k
      n^2 + 4n = 2(2k^2 + 4k)
      so n^2 + 4n is even
      qed
    hints:
      - An even number is 2 times something.
      - Put 2k in place of n, to get 4k^2 + 8k. Then take out a 2.
    mistakes:
      - answer: 4k^2 + 8k
        say: The 2 outside the bracket doubles that. You need half as much.
    questions:
      - asked: why are we proving even when it said odd
        reply: >-
          This is the contrapositive, so each half has become its opposite. Proving it proves the
          first claim too.
      - asked: [what goes in the bracket, what do i put in 2( )]
        reply: Put your formula for n into n^2 + 4n, and multiply out. The bracket holds half of that.
      - asked: [what is the hard claim, what was the first claim]
        reply: It is "if n^2 + 4n is odd, then n is odd", from the last step.
      - asked: [how do i square 2k, what is (2k)^2]
        reply: It is 2k times 2k. Multiply the numbers, and then the letters.
      - asked: [what goes in the first gap, how do i write an even number]
        reply: n is even, so it is made of pairs. Write it as k pairs.
    twin:
      prove: Show that if n^2 + 6n is odd then n is odd, by proving its contrapositive.
      id: turned-proof-twin
      theorem: n is even implies n^2 + 6n is even
      provided: |
        obtain k such that n = ___
        n^2 + 6n = 2(___)
        so n^2 + 6n is even
        qed
      model: |
        obtain k such that n = 2k
        n^2 + 6n = 2(2k^2 + 6k)
        so n^2 + 6n is even
        qed
  - ask: Now take "if n^2 + 3 is even, then n is odd". Its contrapositive starts from "n is even". What must it show about n^2 + 3?
    id: where-to-end
    means: n^2 + 3 is odd
    hints:
      - The contrapositive ends with the opposite of the first half.
      - Type `n^2 + 3 is`, and one more word.
    mistakes:
      - answer: n^2 + 3 is even
        say: That is the first half itself. Take its opposite.
    questions:
      - asked: [which is the first half, what does it have to show, how do i work it out]
        reply: >-
          The first half is "n^2 + 3 is even". A contrapositive ends with the opposite of the first
          half.
      - asked: [why does it start from n is even, where does n is even come from]
        reply: The second half is "n is odd". A contrapositive starts from the opposite of that.
  - prove: >-
      You can do the turning round inside a proof. `suppose` the opposite of the second half, and reach
      the opposite of the first. Then type `contradiction`.
    id: own-proof
    theorem: n^2 + 3 is even implies n is odd
    model: |
      suppose n is even
        obtain k such that n = 2k
        n^2 + 3 = 2(2k^2 + 1) + 1
        so n^2 + 3 is odd
      contradiction
      qed
    hints:
      - Suppose that n is even, and write it as 2k.
      - Write n^2 + 3 as 2 times something, plus 1.
    questions:
      - asked: is this the same as contradiction
        reply: >-
          Nearly. You suppose the opposite of the second half, and the clash is with the first half.
      - asked: [what is the second half, what is the first half, what do i suppose, how do i start]
        reply: >-
          The first half is `n^2 + 3 is even`, and the second is `n is odd`. Type `suppose`, and
          then the opposite of the second.
      - asked: what does turning round mean
        reply: >-
          It means changing to the contrapositive, where the halves are swapped and each becomes its
          opposite.
      - asked: [what do i do after suppose, what comes after i suppose]
        reply: >-
          Write n with a new letter. Put that into n^2 + 3, and see whether the result is odd or
          even.
      - asked: [what do i do with the 3, how do i show n^2 + 3 is odd, how do i make it look odd]
        reply: 3 is 2 + 1. The 2 can go in with the even part, which leaves 1 over.
      - asked: [when do i type contradiction, when do i say contradiction, what is the clash here]
        reply: >-
          You know that n^2 + 3 is even. Type `contradiction` once you have reached the opposite of
          that.
    twin:
      prove: Prove this one in the same way.
      id: own-proof-twin
      theorem: n^2 + 4 is odd implies n is odd
      model: |
        suppose n is even
          obtain k such that n = 2k
          n^2 + 4 = 2(2k^2 + 2)
          so n^2 + 4 is even
        contradiction
        qed
