lesson: chameleons
title: Chameleons
game: chameleons
minutes: 20
learnt:
  - When odd and even is not enough, try the remainder on dividing by 3, or by another number.
  - To show that a goal cannot be reached, find an invariant that the start has and the goal has not.
words:
  gap [between a and b|between b and a]: b - a
  red[s] [ones]: c
  orange[s] [ones]: a
steps:
  - play: >-
      Chameleons are amber, blue or crimson, and a, b and c count them. When two of different
      colours meet, both turn the third colour. Type the colour that they turn: `blue` makes an
      amber and a crimson both turn blue. Make them all one colour.
    id: easy-island
    with: {A: 1, B: 4, C: 2}
    until: win
    watch: none
    hints:
      - Two colours must run out together. So first make two of the numbers equal.
      - Once two numbers are equal, keep typing the third colour.
      - From the start, `amber` makes a and b equal. Then type `crimson` three times.
    questions:
      - asked: what if they are the same colour
        reply: Then nothing happens. Only two of different colours change.
      - asked:
          - why did two numbers go down
          - why does one go up by 2
          - what happens when they meet
          - why did blue go up by 2
          - why did amber go up
          - why did crimson go down
          - why did the numbers change
        reply: >-
          Two chameleons meet, so each of their colours loses one. Both turn the third colour, so
          that one gains two.
      - asked: [does it matter which colour they end up, which colour do i need]
        reply: Any colour will do, as long as the other two both reach 0.
      - asked: [what are amber and crimson, what is a chameleon, which letter is which colour]
        reply: >-
          A chameleon is a lizard that changes colour. Amber is orange and crimson is red. a counts
          the amber ones, b the blue and c the crimson.
      - asked:
          - what is the third colour
          - how do i choose which two meet
          - which colour do i type
          - how do i make a red and a blue meet
        reply: >-
          The third colour is the one that neither of them has. Type that one: `amber` makes a blue
          and a crimson meet, and both turn amber.
      - asked: [why can i not type that colour, what if one colour is 0]
        reply: >-
          A move needs one chameleon of each of the other two colours. If either has run out, that
          move cannot be made.
      - asked: [how do i make them all one colour, how do i win, which move should i do first]
        reply: >-
          Two colours have to reach 0 together. Look for a move that makes two of the numbers equal.
  - play: Now try this island. Can you make two of the numbers equal here?
    id: hard-island
    with: {A: 1, B: 2, C: 3}
    watch: none
    questions:
      - asked: [why make two numbers equal, why do they need to be equal]
        reply: >-
          To finish, two colours must run out together. A meeting takes one from each, so they have
          to be equal first.
      - asked: [why can i not make them equal, how do i make two equal, why do i go round in circles]
        reply: >-
          That is the puzzle. Pick two colours, and note how far apart their numbers are after each
          move.
      - asked: [what is the island, what is different about this island]
        reply: >-
          An island is just a starting group of chameleons. The rules are the same, and only the
          numbers are new.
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
    questions:
      - asked:
          - how can i tell without playing
          - how do i work it out with such big numbers
          - does the size matter
        reply: >-
          A guess is fine here. Compare how far apart the numbers are with the two islands that you
          tried.
      - asked: [why did the first island work, why was the second island different]
        reply: >-
          On the first, a and b were 3 apart, and one move made them equal. Look at the gaps on the
          others.
  - demo: >-
      To finish, two colours must both reach 0, so the gap between them must reach 0. Watch the gap
      b - a.
    id: watch-difference
    with: {A: 13, B: 15, C: 17}
    moves: [blue, blue, crimson, amber]
    watch: b - a
    questions:
      - asked: [why look at the gap, why b - a, why do we subtract them]
        reply: >-
          To finish, two colours must both be 0, and so they must be equal. The gap says how far
          from equal they are.
      - asked: [why not use c, what about the crimson ones, why only a and b]
        reply: >-
          You could use any two colours. We take one pair at a time, and come to the others later.
      - asked: [can the gap be negative, what if a is bigger than b]
        reply: Yes. If a is bigger than b, then b - a is below 0, and that does no harm.
      - asked: why must two colours reach 0
        reply: If they are all one colour, there are none of the other two.
  - ask: >-
      Is that luck? On any island, the move `blue` adds 2 to b and takes 1 from a. By how much does
      b - a go up?
    id: the-change
    equals: 3
    hints:
      - Look at the first move above.
      - Work out (b + 2) - (a - 1), and compare it with b - a.
    mistakes:
      - answer: 1
        say: Mind the sign. When a gets smaller, b - a gets bigger.
      - answer: 2
        say: That is how much b goes up. The gap also grows because a goes down.
    questions:
      - asked: [how can i tell without knowing a and b, how do i work out the change in b - a]
        reply: Pick any numbers, say a = 5 and b = 9. Work out b - a before the move and after it.
      - asked: [why does blue add 2 and take 1, why does b go up by 2, what happens to c]
        reply: >-
          An amber and a crimson meet, and both turn blue. That makes two more blue, one fewer amber
          and one fewer crimson.
      - asked: [why does the gap grow when a goes down, why do you add the 1]
        reply: You are taking away less. 9 - 5 is 4, but 9 - 4 is 5.
      - asked: what does is that luck mean
        reply: >-
          It asks whether the gap changed like that only for these numbers, or would on any island.
  - ask: >-
      The total, 45, never changes. But that is no help, since it would be 45 at the goal too. And b
      - a goes up 3, down 3 or nowhere, so its parity is no use. Is there something else about b - a
      that never changes?
    id: find-it
    find: invariant
    settles: from any board where a = 13 and b = 15 and c = 17; never (a = b and b = c)
    model: (b - a) mod 3
    hints:
      - b - a was 2, 5 and 8, and could be 11. What do those have in common?
      - Divide each by 3, and look at the remainder.
      - Use `mod`, with brackets round the difference.
    mistakes:
      - answer: (b - a) mod 2
        say: A change of 3 turns odd into even. Which remainder does a change of 3 leave alone?
      - answer: b - a mod 3
        say: Nearly. `mod` goes before minus, so put brackets round the difference.
      - answer: b - a
        say: That goes up and down in threes. What does a step of 3 leave alone?
    explain: >-
      The one that we need is (b - a) mod 3. Steps of 3 never change a remainder on dividing by 3,
      even below zero: -1 and -4 leave 2, as 2 and 5 do.
    words:
      it: b - a
      difference: b - a
    questions:
      - asked: [how can a negative number have a remainder, what is a minus number mod 3]
        reply: Count up from the multiple of 3 just below it. -5 is 1 above -6, so -5 mod 3 is 1.
      - asked: [why is the total no help, why does 45 not matter]
        reply: >-
          An invariant rules out a goal only if it differs between the start and the goal. The total
          is 45 at both.
      - asked: [why 3, why mod 3 and not mod 2, why does odd and even not work, why is parity no use]
        reply: >-
          Each move changes the gap by 3 or by 0. Adding 3 turns odd into even, so look for what it
          leaves alone.
        later: >-
          The gap moves in steps of 3. Those turn odd into even, but they never change a remainder
          on dividing by 3.
      - asked: [where does 45 come from, why does the total never change]
        reply: 13 + 15 + 17 is 45. Chameleons only change colour, so none come or go.
      - asked: [what does nowhere mean, "why up 3, down 3 or nowhere"]
        reply: >-
          `blue` raises b - a by 3, and `amber` lowers it by 3. `crimson` takes 1 from both a and b,
          so the gap stays as it is.
      - asked: [how can something never change if b - a changes, what else is there about b - a]
        reply: >-
          A number can change while something about it does not. 4, 14 and 24 all leave the same
          remainder on dividing by 10.
  - prove: >-
      Show that on the big island a and b can never be equal. There are three kinds of move to
      check. The first is done for you.
    id: never-equal
    theorem: from any board where a = 13 and b = 15; never a = b
    provided: |
      invariant: (b - a) mod 3 = ___
      move amber:
        b' - a' = b - a - 3
        so (b' - a') mod 3 = 2
      move blue:
        b' - a' = ___
        so (b' - a') mod 3 = 2
      move crimson:
        ___
      qed
    model: |
      invariant: (b - a) mod 3 = 2
      move amber:
        b' - a' = b - a - 3
        so (b' - a') mod 3 = 2
      move blue:
        b' - a' = b - a + 3
        so (b' - a') mod 3 = 2
      move crimson:
        b' - a' = b - a
        so (b' - a') mod 3 = 2
      qed
    hints:
      - "invariant: What is b - a at the start, with a = 13 and b = 15?"
      - "move: Write the new gap `b' - a'` using the old one, as the amber move does."
      - "move: `blue` widens the gap by 3. `crimson` takes 1 from both a and b."
    mistakes:
      - answer: 0
        say: A remainder of 0 would let a and b be equal. Work out b - a at the start.
      - answer: 3
        say: A remainder is less than 3. And for a move, write the whole new gap, using b - a.
      - answer: b - a + 1
        say: Mind the sign. Taking 1 from a makes b - a bigger.
      - answer: b - a - 3
        say: That is what `amber` does. `blue` makes b bigger and a smaller.
      - answer: b' - a' = b - a - 2
        say: a and b both lose 1. What does that do to the gap between them?
    questions:
      - asked: [how do i find the number for the invariant, where does the 2 come from]
        reply: Work out b - a on the starting island, and take its remainder on dividing by 3.
      - asked: [why check all three moves, why are there three parts]
        reply: >-
          One move that spoilt the invariant would be a way out. So each kind of move needs its own
          check.
      - asked: [why does amber take 3 off, where does the - 3 come from]
        reply: >-
          `amber` takes 1 from b and adds 2 to a. So the gap is (b - 1) - (a + 2), which is b - a -
          3.
      - asked: [what does b' - a' mean, how do i write the new gap]
        reply: >-
          It is the gap after the move. Write it using the old gap, b - a, as the amber part does.
      - asked: [what does crimson do to the gap, what do i write for crimson]
        reply: >-
          `crimson` takes 1 from a and 1 from b. Write a whole line, beginning `b' - a' =`, as in
          the other two parts.
      - asked: [why is c not in the proof, what about the 17 crimson]
        reply: The gap b - a does not use c. So the proof works however many crimson ones there are.
    lead-up:
      - choose: >-
          A theorem that begins `never` says that no moves can lead to such a board. Say that (b
          - a) mod 3 is always 2. Why can a and b never be equal?
        id: meet-never
        options:
          - b - a would be 0, which leaves remainder 0.
          - b is always bigger than a.
          - The total never changes.
        answer: b - a would be 0, which leaves remainder 0.
        hints:
          - What is b - a, when a and b are equal?
        paraphrases:
          a: >
            (gap|difference|remainder) (would [have to] be|is) 0 |
            0 mod 3 is 0 |
            0 is not 2 |
            (does|would) not (have|leave) [a] remainder [of] 2
        questions:
          - asked: [why is it always 2, what does (b - a) mod 3 is 2 mean]
            reply: >-
              The gap starts at 15 - 13, which is 2, and moves in threes. So it is always 2 more
              than a multiple of 3.
    twin:
      prove: Show that on the big island a and c can never be equal either.
      id: never-equal-twin
      theorem: from any board where a = 13 and c = 17; never a = c
      provided: |
        invariant: (c - a) mod 3 = ___
        move amber:
          c' - a' = ___
        move blue:
          c' - a' = ___
        move crimson:
          c' - a' = ___
        qed
      model: |
        invariant: (c - a) mod 3 = 1
        move amber:
          c' - a' = c - a - 3
        move blue:
          c' - a' = c - a
        move crimson:
          c' - a' = c - a + 3
        qed
  - choose: So a and b are never both 0. What does that rule out?
    id: finished
    options:
      - All amber.
      - All crimson.
      - All of any one colour.
    answer: All crimson.
    hints:
      - If a and b were both 0, which colour would they all be?
      - All amber means b = 0 and c = 0. Have we said anything about c?
    mistakes:
      - answer: All of any one colour.
        say: >-
          Not yet. They could still be all amber, with a = 45 and b = 0. Those two are not equal.
      - answer: All amber.
        say: All amber has a = 45 and b = 0. Those two are not equal, so our proof allows it.
    paraphrases:
      a: (cannot|never|not) [all] (be|become|turn|go|end up) [all] amber
      b: all red|(cannot|never|not) [all] (be|become|turn|go|end up) [all] (crimson|red)
    questions:
      - asked: [what does rule out mean, what does both 0 mean]
        reply: >-
          To rule something out is to show that it cannot happen. Which ending would need a and b
          both to be 0?
      - asked: why are a and b never both 0
        reply: If both were 0 they would be equal, and you proved that they never are.
      - asked: [why does that rule out only one colour, what about the other colours]
        reply: The proof was about a and b alone. For each ending, ask which two counts would be 0.
  - prove: Now rule out all amber, which needs b and c both to be 0. Choose the invariant yourself.
    id: never-amber
    theorem: from any board where b = 15 and c = 17; never b = 0 and c = 0
    model: |
      invariant: (c - b) mod 3 = 2
      move amber:
        c' - b' = c - b
      move blue:
        c' - b' = c - b - 3
      move crimson:
        c' - b' = c - b + 3
      qed
    hints:
      - "invariant: It is the last proof again, with other letters. Which two must become equal?"
      - "invariant: Look at the remainder of c - b, on dividing by 3."
      - "move: Say what this move does to c - b. Does it go up, go down, or stay the same?"
      - "move: Then say what that shows, as in `so (c - b) mod 3 stays the same`."
    mistakes:
      - answer: c - b
        say: That changes, but only in steps of 3. Use its remainder.
      - answer: b - c
        say: That changes, but only in steps of 3. Use its remainder.
    explain: >-
      All blue is ruled out in the same way, since c - a starts at 4, which is no multiple of 3. So
      they can never be all alike.
    words:
      gap [between b and c|between c and b]|difference: c - b
    questions:
      - asked: [how do i choose the invariant, how do i write the invariant, which letters do i use]
        reply: >-
          Follow the last proof, with the two colours that must run out now. Begin with
          `invariant:`, and say what remainder their gap leaves.
      - asked: [can i use the same invariant as before, can i use the same one]
        reply: >-
          The same idea, but that one was about a and b. Use the two colours that must run out this
          time.
      - asked: [why do we need another proof, did we not prove it already]
        reply: >-
          The first proof was only about a and b. Ending in another colour needs another pair to
          reach 0.
      - asked: why does all amber need b and c to be 0
        reply: If every chameleon is amber, there are no blue ones and no crimson ones.
      - asked: does it matter which way round i subtract
        reply: >-
          Either way works. Taking the smaller from the bigger keeps the starting gap positive,
          which is easier.
    twin:
      prove: An island has 2 amber and 9 blue. Show that they cannot all become crimson.
      id: never-amber-twin
      theorem: from any board where a = 2 and b = 9; never a = 0 and b = 0
      model: |
        invariant: (b - a) mod 3 = 1
        move amber:
          b' - a' = b - a - 3
        move blue:
          b' - a' = b - a + 3
        move crimson:
          b' - a' = b - a
        qed
  - predict: Another island has {A} amber, {B} blue and {C} crimson. Can they all become one colour?
    id: another-island
    with: {A: 4, B: 9, C: 10}
    vary: {A: 1..12, B: 1..12, C: 1..12}
    of: winner
    watch: none
    hints:
      - Work out each of the three numbers mod 3.
      - Two numbers can be made equal only if they differ by a multiple of 3.
    mistakes:
      - answer: it depends
        say: Some orders go round in circles. The question is whether any order works.
    explain: >-
      Look for two numbers that differ by a multiple of 3. If there are two, close the gap 3 at a
      time, and then let those colours meet until both run out. If there are not, your proof rules
      it out.
    questions:
      - asked: [how do i tell if an island works, which two colours do i compare, do i check all three gaps]
        reply: >-
          Check the gap for each of the three pairs. A gap moves in threes, so ask whether any of
          them could reach 0.
      - asked: why does it need a multiple of 3
        reply: >-
          A move changes a gap by 3 or not at all. So only a gap of 0, 3, 6 and so on can be closed.
  - ask: An island has 5 amber and 7 blue. Pick a number of crimson, C, so that no two colours can ever be equal.
    id: design
    given: C >= 0
    such-that: not (3 divides C - 5) and not (3 divides C - 7)
    model: 6
    hints:
      - 5 mod 3 is 2, and 7 mod 3 is 1.
      - C needs a remainder that is different from both.
    mistakes:
      - answer: 8
        say: 8 and 5 differ by 3, so one move can make them equal.
      - answer: 10
        say: 10 and 7 differ by 3, so one move can make them equal.
      - answer: 1
        say: 1 and 7 differ by 6, so the gap can be closed in steps of 3.
      - answer: 2
        say: 2 and 5 differ by 3, so one move can make them equal.
      - answer: 4
        say: 4 and 7 differ by 3, so one move can make them equal.
    questions:
      - asked:
          - how do i pick c
          - how do i stop them being equal
          - what does can ever be equal mean
          - how do i know what number works
          - why can they not be equal
          - how do i work out the crimson
        reply: >-
          No run of moves may make two counts equal. A gap closes in threes, so check the gap from
          your number to 5, and to 7.
      - asked: [can c be any number, can c be 0, is there more than one answer]
        reply: >-
          Many numbers work, and any one of them will do. Type a whole number that is not negative.
