lesson: odd-and-even
title: Odd and even
minutes: 15
learnt:
  - An even number is 2k, and an odd number is 2k + 1, for some whole number k.
  - Examples can suggest that something is always true. A proof shows that it is.
  - A letter stands for every number at once.
steps:
  - say: >-
      Welcome. Type your answer to each question and press Enter. Wrong answers cost nothing. If you
      are stuck, type `hint`, or `skip` to go on. `quit` leaves, and your place is kept.
  - play: >-
      Start with a puzzle. Seven cups stand upside down. A move turns over exactly two cups. Type how
      many of your two are upright before you turn them, so `0` turns two upside-down cups. Can you
      get all seven upright? Type `done` when you have tried enough.
    id: cups
    game: cups
    with: {U: 0, D: 7}
    watch: none
    notes: Real cups work best. Let two or three pupils try before anyone explains.
  - predict: Could anyone get all seven upright, with enough moves?
    id: cups-possible
    game: cups
    with: {U: 0, D: 7}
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
  - ask: An even number is two times a whole number. So 14 is 2 times 7. If k pairs make an even number, what is that number?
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
  - ask: Now there are k pairs and one left over. What is the number?
    id: odd-form
    equals: 2k + 1
    hints:
      - Start with the number in the pairs.
      - Add the one that is left over to 2k.
    mistakes:
      - answer: k + 1
        say: Each of the k pairs has two things in it.
    explain: So every even number is 2k, and every odd number is 2k + 1. Negative numbers too, since -3 is 2 times -2, plus 1.
  - choose: Add two odd numbers, such as 3 + 5 or 7 + 11. What do you get?
    id: odd-plus-odd
    options: [Always odd., Always even., Sometimes odd and sometimes even.]
    answer: Always even.
    hints:
      - Try three or four examples.
      - Each odd number has one left over. What can the two left-overs do?
    mistakes:
      - answer: Always odd.
        say: Try one. What is 3 + 5?
      - answer: Sometimes odd and sometimes even.
        say: See whether you can find two odd numbers that make an odd one.
  - choose: You could try a million pairs of odd numbers. Would that show that it is always so?
    id: examples
    options:
      - Yes, a million is plenty.
      - No, there would always be pairs that I had not tried.
    answer: No, there would always be pairs that I had not tried.
    hints:
      - How many odd numbers are there?
      - Every number up to a million has fewer than eight digits. Does every number?
    mistakes:
      - answer: Yes, a million is plenty.
        say: It would be good evidence. But some patterns hold for millions of numbers and then fail.
    explain: A proof deals with all the numbers at once, by using letters.
  - walk: >-
      Here is a proof that even plus even is even. `obtain` gives a name to a number that we know is
      there, in this case the number of pairs.
    id: first-proof
    theorem: a is even and b is even implies a + b is even
    model: |
      obtain j such that a = 2j
      obtain k such that b = 2k
      a + b = 2(j + k)
      so a + b is even
      qed
  - choose: Why did that proof use two letters, j and k?
    id: two-letters
    options:
      - Because a and b may have different numbers of pairs.
      - Because j is odd and k is even.
      - For no reason. One letter would do.
    answer: Because a and b may have different numbers of pairs.
    hints:
      - Take a = 6 and b = 10. What are j and k?
      - If a = 2k and b = 2k, what does that say about a and b?
    mistakes:
      - answer: For no reason. One letter would do.
        say: With a = 2k and b = 2k, the two numbers would have to be equal.
  - prove: Your turn. Fill the gaps to prove that odd plus odd is even.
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
      - b is odd, like a. It has k pairs and one left over.
      - Adding gives 2j + 2k + 2. That is 2 times what?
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
    explain: That is why the cups cannot be done. Seven is odd, and a move changes it by 2 or by 0.
  - predict: Change the puzzle. There are {D} cups, all upside down, and a move still turns two. Can you get them all upright?
    id: other-cups
    game: cups
    with: {U: 0, D: 10}
    vary: {D: 8..41}
    of: winner
    watch: none
    hints:
      - Is {D} odd or even?
      - Turn them two at a time. Is one left over?
