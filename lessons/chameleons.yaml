lesson: chameleons
title: Chameleons
game: chameleons
minutes: 20
learnt:
  - When odd and even is not enough, try the remainder on dividing by 3, or by another number.
  - To show that a goal cannot be reached, find an invariant that the start has and the goal has not.
steps:
  - play: >-
      An island has a amber, b blue and c crimson chameleons. When two of different colours meet, both
      turn the third colour. Type the colour that they turn, such as `blue`. Make them all alike.
    id: easy-island
    with: {A: 1, B: 4, C: 2}
    until: win
    watch: none
    hints:
      - Two colours must run out together. So first make two of the numbers equal.
      - Try `amber` first, and look for two equal numbers.
  - play: Now try this island. Type `done` when you have had enough.
    id: hard-island
    with: {A: 1, B: 2, C: 3}
    watch: none
  - predict: A big island has 13 amber, 15 blue and 17 crimson. Can they all become one colour?
    id: big-island
    with: {A: 13, B: 15, C: 17}
    of: winner
    watch: none
    hints:
      - Is it more like the first island, or the second?
      - To finish, two of the numbers must become equal. Could you make that happen on the second island?
    mistakes:
      - answer: "yes"
        say: There are 45, which shares out nicely into three. But that turns out not to matter.
  - demo: If all are alike, two of the numbers are 0, and so their difference is 0. Watch one difference.
    id: watch-difference
    with: {A: 13, B: 15, C: 17}
    moves: [amber, amber, crimson, blue]
    watch: a - b
  - ask: The move `amber` adds 2 to a and takes 1 from b. By how much does a - b go up?
    id: the-change
    equals: 3
    hints:
      - Look at the first move above.
      - Work out (a + 2) - (b - 1), and compare it with a - b.
    mistakes:
      - answer: 1
        say: Mind the sign. When b gets smaller, a - b gets bigger.
  - ask: So a - b changes by 3, -3 or 0, and its parity is no use. What does stay the same?
    id: find-it
    find: invariant
    model: (a - b) mod 3
    hints:
      - Think of 1, 4, 7 and 10. What do they have in common?
      - Use `mod`, with brackets round the difference.
    mistakes:
      - answer: (a - b) mod 2
        say: A change of 3 turns odd into even. Which remainder does a change of 3 leave alone?
    explain: On the big island a - b is -2, which is 1 more than -3. So (a - b) mod 3 is 1, for ever.
  - prove: Show that amber and blue can never be equal. There are three kinds of move, so there are three things to check.
    id: never-equal
    theorem: from any board where a = 13 and b = 15; never a = b
    provided: |
      invariant: (a - b) mod 3 = ___
      move amber:
        a' - b' = a - b + 3
        so (a' - b') mod 3 = 1
      move blue:
        a' - b' = ___
        so (a' - b') mod 3 = 1
      move crimson:
        ___
      qed
    model: |
      invariant: (a - b) mod 3 = 1
      move amber:
        a' - b' = a - b + 3
        so (a' - b') mod 3 = 1
      move blue:
        a' - b' = a - b - 3
        so (a' - b') mod 3 = 1
      move crimson:
        a' - b' = a - b
        so (a' - b') mod 3 = 1
      qed
    hints:
      - a - b starts at -2, which is 1 more than a multiple of 3.
      - For each move, write the new difference `a' - b'` using the old one.
  - choose: So a and b are never both 0. Does that finish the problem?
    id: finished
    options:
      - Yes, they can never be all alike.
      - No, it only shows that they cannot all be crimson.
    answer: No, it only shows that they cannot all be crimson.
    hints:
      - If they were all amber, which two numbers would be 0?
      - All amber means b = 0 and c = 0. Have we said anything about c?
    mistakes:
      - answer: Yes, they can never be all alike.
        say: They could still be all amber, with a = 45 and b = 0. Those two are not equal.
  - prove: Rule out all amber. Choose the invariant yourself.
    id: never-amber
    theorem: from any board where b = 15 and c = 17; never b = 0 and c = 0
    model: |
      invariant: (b - c) mod 3 = 1
      move amber:
        b' - c' = b - c
      move blue:
        b' - c' = b - c + 3
      move crimson:
        b' - c' = b - c - 3
      qed
    hints:
      - It is the last proof again, with other letters.
      - What is (b - c) mod 3 at the start?
    explain: All blue is ruled out in the same way, by a - c.
  - predict: Another island has {A} amber, {B} blue and {C} crimson. Can they all become one colour?
    id: another-island
    with: {A: 4, B: 9, C: 10}
    vary: {A: 1..12, B: 1..12, C: 1..12}
    of: winner
    watch: none
    hints:
      - Work out each of the three numbers mod 3.
      - Two numbers can be made equal only if they differ by a multiple of 3.
  - ask: An island has 5 amber and 7 blue. Pick a number of crimson, C, so that no two colours can ever be equal.
    id: design
    such-that: C >= 0 and C mod 3 = 0
    model: 6
    hints:
      - 5 mod 3 is 2, and 7 mod 3 is 1.
      - C needs a remainder that is different from both.
    mistakes:
      - answer: 8
        say: 8 and 5 differ by 3, so one move can make them equal.
