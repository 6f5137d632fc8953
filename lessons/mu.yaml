lesson: mu
title: The MU puzzle
game: mu
minutes: 15
learnt:
  - An invariant need not be a number that stays the same. It can be a statement that stays true.
  - A proof can settle a puzzle that no search could finish.
steps:
  - play: >-
      In Douglas Hofstadter's puzzle you turn the word MI into MU, by rules that rewrite its letters.
      To succeed you must get rid of every I. Only two of the rules change i, the number of I's.
      `double` doubles it, and `drop` takes away three. Warm up from 6. Reach 0.
    id: warm-up
    with: {I: 6}
    until: win
    watch: none
    hints:
      - You need not use both moves.
      - Type `drop` twice.
    questions:
      - asked: [where are the letters, what happened to the m and u, why only count the i]
        reply: >-
          MU has no I in it, so the number of I's must reach 0. If it cannot, the other letters do
          not matter.
      - asked: [why can i not drop, can i go below 0]
        reply: >-
          `drop` takes away three I's, so there must be at least three.
      - asked: [what are mi and mu, what does mu mean, what are the other rules]
        reply: >-
          They are just strings of letters, with no meaning. The other rules only add or remove U's,
          so they leave the number of I's alone.
      - asked: who is douglas hofstadter
        reply: >-
          He is an American writer and scientist. The puzzle is from his book Gödel, Escher, Bach.
      - asked:
          - what is the difference between i and the letter
          - what does i = 6 mean
          - why start from 6
          - what is an i
        reply: >-
          i counts the letter I, so i = 6 is a word like MIIIIII. This is an easy start, to practise
          the two moves.
      - asked: [why does drop take three, why only double and drop, can i take away one]
        reply: >-
          Those are the puzzle's rules. One copies everything after the M, which doubles the I's.
          Another turns III into U, which removes three.
  - play: >-
      The real puzzle starts from MI, so i is 1. Try to reach 0.
    id: real-puzzle
    with: {I: 1}
    watch: none
    hints:
      - From which numbers would `drop` alone get you to 0?
      - Write down the numbers that you reach. Is any of those among them?
    questions:
      - asked: why is i 1
        reply: The word MI has one I in it.
      - asked:
          - why can i not get to 0
          - how do i reach 0
          - how do i get a multiple of 3
          - why do i keep getting 1 or 2
          - why does it never go to 3
          - how do i get to 3
        reply: >-
          That is the puzzle. To drop to 0 you need 3, 6, 9 or the like. Watch whether doubling ever
          gives you one.
  - choose: A computer tries a million moves from 1, and never meets 0. What does that show?
    id: search
    options:
      - Only that it has not found a way yet.
      - That 0 cannot be reached, however you play.
    answer: Only that it has not found a way yet.
    hints:
      - How many different numbers can be reached by doubling?
      - Could a way to 0 go through a number with a thousand digits?
    mistakes:
      - answer: That 0 cannot be reached, however you play.
        say: The numbers can grow for ever, so there are always plays that it has not tried.
    paraphrases:
      a: >
        (does not|cannot) (prove|show|mean|tell) [you|us] [anything|much|it] |
        nothing |
        not much |
        (might|may|could) (still|need|take) |
        more moves |
        (did|has|have) not (find|found|tried)
    questions:
      - asked: [why can the computer not try everything, why is a million not enough]
        reply: Think how big the number gets if you keep doubling. Is there a last number to try?
        later: Doubling makes new numbers for ever, so a search is never finished.
      - asked: [what does never meets 0 mean, what is the computer doing]
        reply: >-
          It plays `double` and `drop` in many orders, starting from 1, and none of the numbers that
          it gets is 0.
      - asked: [how else could you be sure, how can you prove it is impossible]
        reply: By finding a reason that covers every move at once, such as an invariant.
  - demo: Dropping three suggests looking at i mod 3. Watch it.
    id: watch-it
    with: {I: 1}
    moves: [double, double, double, drop, double, drop]
    watch: i mod 3
    questions:
      - asked: [why mod 3, why look at the remainder]
        reply: >-
          Taking away 3 never changes a remainder on dividing by 3. So we need only see what
          doubling does.
      - asked: ["why does it go 1, 2, 1, 2", why does drop not change the remainder]
        reply: >-
          `drop` removes one whole three, so the same amount is left over. `double` doubles the
          left-over part too.
  - ask: So i mod 3 does change. If it is 2, what is it after `double`?
    id: double-two
    given: i mod 3 = 2
    equals: 1
    hints:
      - Try i = 5, or i = 8.
      - Double 5 is 10. What is 10 mod 3?
    mistakes:
      - answer: 4
        say: A remainder mod 3 is 0, 1 or 2. Another 3 fits into 4.
      - answer: 2
        say: Try it. 5 mod 3 is 2. Now double the 5.
    words:
      it: i mod 3
    questions:
      - asked: [is i 2 or the remainder 2, which number do i double, what does if it is 2 mean]
        reply: >-
          "It" is the remainder, i mod 3. Pick an i that leaves 2, such as 5 or 8. Double it, and
          find the new remainder.
      - asked: [why is it not 4, why can the remainder not be 4]
        reply: >-
          A remainder on dividing by 3 is always less than 3. If it comes to more, another three
          fits in.
  - ask: >-
      The remainder hops about, but there is somewhere that it never goes. Write a claim about
      `i mod 3` that is true all the time.
    id: the-statement
    means: i mod 3 != 0
    hints:
      - Which remainders did you see in the game above?
      - Say that the remainder is not a certain number. Not equal is `!=`.
    mistakes:
      - answer: i mod 3 = 1
        say: That is true at the start, but doubling spoils it.
      - answer: i != 0
        say: That is what we want in the end. But it does not look after itself, since 3 is not 0 and leads to 0. Say something stronger.
      - answer: i > 0
        say: We hope so, but 3 is more than 0 and leads to 0. Say something about the remainder.
      - answer: i mod 3 < 3
        say: That is true of every number, even 0. Which remainder never came up?
    words:
      it: i mod 3
    questions:
      - asked: [how is it an invariant if it changes, the remainder changes so what stays the same]
        reply: An invariant can be a statement that stays true, even while the number in it changes.
      - asked:
          - what does hops about mean
          - what does somewhere it never goes mean
          - what numbers can the remainder be
        reply: >-
          The remainder keeps changing. It could be 0, 1 or 2, so look at the game above for one
          that never turns up.
      - asked:
          - how do i write never
          - how do i type not equal
          - how do i write the claim
          - what sort of claim do you want
        reply: >-
          Not equal is `!=`. For example, `n mod 5 != 4` says that n never leaves 4. You can also
          join two claims with `or`.
      - asked: [why is it never 0, why can doubling not make a multiple of 3]
        reply: See what doubling does to each remainder that you have met.
        later: Doubling turns remainder 1 into 2, and 2 into 1. Dropping three changes neither.
  - prove: Prove that MU cannot be made. The remainder is 1 or 2, so `double` has two cases.
    id: no-mu
    theorem: from any board where i = 1; never i = 0
    provided: |
      invariant: i mod 3 != 0
      move double:
        case i mod 3 = 1:
          i' mod 3 = ___
        case i mod 3 = 2:
          i' mod 3 = ___
      move drop:
        ___
      qed
    model: |
      invariant: i mod 3 != 0
      move double:
        case i mod 3 = 1:
          i' mod 3 = 2
        case i mod 3 = 2:
          i' mod 3 = 1
      move drop:
        i' mod 3 = i mod 3
      qed
    hints:
      - Take a number that leaves 1, such as 4, and double it. What does that leave?
      - Take a number that leaves 2, such as 5, and double it. What does that leave?
      - Taking away 3 leaves the remainder as it was. Say that with `i' mod 3`.
    mistakes:
      - answer: 4
        say: A remainder mod 3 is 0, 1 or 2. Another 3 fits into 4.
      - answer: i' mod 3 = 0
        say: The move takes away a multiple of 3. That does not make the remainder 0.
    questions:
      - asked: [how do i work out the new remainder, what does i' mod 3 mean]
        reply: >-
          It is the remainder after the move. Pick a number that fits the case, make the move, and
          divide by 3.
      - asked: [why two cases, why is there no case for 0]
        reply: >-
          Before the move the invariant holds, so the remainder is not 0. That leaves 1 and 2, and
          doubling treats them differently.
      - asked: [how does that show mu is impossible, why does that mean it never gets to 0]
        reply: 0 leaves the remainder 0. So a number that never leaves that remainder is never 0.
      - asked: [what do i write for drop, why does drop have no cases]
        reply: >-
          `drop` treats both remainders alike, so one line will do. Say how `i' mod 3` compares with
          `i mod 3`.
    twin:
      prove: Show that a word with 6 I's can never come down to just one.
      id: no-mu-twin
      theorem: from any board where i = 6; never i = 1
      provided: |
        invariant: i mod 3 = ___
        move double:
          i' mod 3 = ___
        move drop:
          ___
        qed
      model: |
        invariant: i mod 3 = 0
        move double:
          i' mod 3 = 0
        move drop:
          i' mod 3 = i mod 3
        qed
  - ask: Find a start above 20 from which 0 can be reached.
    id: good-start
    such-that: I > 20 and 3 divides I
    model: 21
    hints:
      - Your invariant must be false at the start.
      - From which numbers would `drop` alone get you to 0?
    mistakes:
      - answer: 22
        say: 22 mod 3 is 1, so your proof covers it too.
    questions:
      - asked:
          - how do i find a start that works
          - how can 0 be reached if we proved it cannot
          - i thought it was impossible
          - what kind of number should i try
        reply: >-
          The proof began from 1, and works for any start that fits its invariant. Look for a start
          that does not fit.
      - asked: [what is a start, what does above 20 mean, is there more than one answer]
        reply: >-
          The start is the number of I's that you begin with. Any one that works will do, if it is
          more than 20.
  - play: >-
      Change the rules. Now `triple` multiplies i by 3, and `drop` takes away four. Start from 2,
      and try for 0.
    id: changed
    game: variants/triple-or-drop.yaml
    with: {I: 2}
    watch: none
    hints:
      - From which numbers would `drop` alone get you to 0?
      - Write down the numbers that you reach, in order. How far apart are they?
    questions:
      - asked: [what does triple do, can i still double]
        reply: >-
          `triple` multiplies i by 3, so 2 becomes 6. There is no `double` now, and `drop` takes
          away four.
      - asked: [why can i not drop, why can i not reach 0 now, why do i keep getting back to 2]
        reply: >-
          `drop` needs at least four now, so it reaches 0 only from 4, 8, 12 and so on. Watch
          whether you ever meet one of those.
      - asked: [why are the rules different, why change the rules]
        reply: It is a new puzzle, to see whether you can use the same idea with other numbers.
  - prove: >-
      Show that it cannot be done. Find a statement that stays true, and that is false when i is 0.
    id: changed-proof
    game: variants/triple-or-drop.yaml
    theorem: from any board where i = 2; never i = 0
    model: |
      invariant: i mod 4 = 2
      move triple:
        i' mod 4 = 2
      move drop:
        i' mod 4 = 2
      qed
    hints:
      - "invariant: Dropping four suggests a remainder to look at."
      - "invariant: You can reach 2, 6, 18, 14 and 10. What is each of them mod 4?"
      - "move: Write `i'` using i. Then say what `i' mod 4` is. You can try it on 6 and on 10."
    mistakes:
      - answer: i mod 3 != 0
        say: That suited the old rules. Now tripling makes a multiple of 3 at once.
      - answer: i != 0
        say: That does not look after itself, since 4 is not 0 and leads to 0.
    questions:
      - asked: [how do i know which mod to use, why does mod 3 not work now, how do i find the statement]
        reply: Choose the remainder to suit the moves. Look at how much `drop` takes away now.
      - asked: [why must it be false when i is 0, what is a statement that stays true]
        reply: >-
          It is an invariant: true at the start, and after every move. If it is false at 0, then 0
          can never be reached.
      - asked: [what do i write for triple, what lines do i need]
        reply: >-
          Begin with `invariant:` and your statement. Then, for each move, write `i'` using i, and
          say why the statement still holds.
    twin:
      prove: Show that 2 cannot be reached from 12.
      id: changed-proof-twin
      game: variants/triple-or-drop.yaml
      theorem: from any board where i = 12; never i = 2
      model: |
        invariant: i mod 4 = 0
        move triple:
          i' = 3i
          so i' mod 4 = 0
        move drop:
          i' = i - 4
          so i' mod 4 = 0
        qed
