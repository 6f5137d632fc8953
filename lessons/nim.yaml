lesson: nim
title: The secret of Nim
game: nim-3
minutes: 30
learnt:
  - Split each pile into different powers of 2. The player to move loses when they all pair up, which is when the xor is 0.
  - Every move from an xor of 0 spoils it, and from any other xor some move brings it back to 0.
steps:
  - play: >-
      With two piles, you won by making them equal. Now there are three. Take as many stones as you
      like from one pile, as in `left 1`, `middle 2` or `right 3`. Whoever takes the last stone wins.
    id: first-game
    with: {A: 1, B: 2, C: 3}
    watch: none
    explain: Nobody can win that start against perfect play. After any move, the other player can leave just two equal piles.
    questions:
      - asked: [why can i not just copy, why does the mirror not work]
        reply: >-
          Copying needs piles in matching pairs, and here one is left over. We need a new kind of
          balance.
      - asked: [can i take from two piles, can i take from more than one pile]
        reply: Each move takes stones from just one pile.
      - asked: [can i take the whole pile, can i take them all, how many can i take]
        reply: You may take any number from one pile, from a single stone up to all of it.
      - asked: [what are a b and c, which pile is left]
        reply: a, b and c are the numbers of stones in the left, middle and right piles.
      - asked: [why do i keep losing, why does the computer always win, how do i work it out]
        reply: Look at the piles that it leaves you each time. This lesson is about its secret.
      - asked: [can i add stones, can i move stones to another pile, can i pass]
        reply: Each move must take at least one stone away. Stones are never added or moved.
  - predict: So 1, 2, 3 loses for the player to move, and so does 0, 5, 5. Perhaps the small piles must add up to the big one. Who wins from 1, 3, 4?
    id: not-adding
    with: {A: 1, B: 3, C: 4}
    of: winner
    watch: none
    hints:
      - Can First leave piles that you know will lose?
      - Try taking from the pile of 4.
    explain: First takes 2 from the 4, and leaves 1, 3, 2. So plain adding is not the secret.
    questions:
      - asked: [what does the player to move mean]
        reply: It is the player whose turn it is. At the start, that is First.
      - asked: [why does 0 5 5 lose]
        reply: >-
          That is just two equal piles. Whatever you take from one, the other player takes from the
          other.
      - asked: [what does add up to the big one mean, why would they add up]
        reply: >-
          In both losing starts, the two smaller piles make the biggest, as 1 + 2 is 3. It is only a
          guess, and 1, 3, 4 tests it.
      - asked: [how do i work it out, how do i know who wins]
        reply: >-
          Look for a move that leaves piles which you know will lose. If there is one, the player
          who makes it wins.
  - ask: |
      Split each pile into bundles of 1, 2, 4, 8 and so on, with no size twice in a pile. These two starts both lose.

          1, 2, 3  is  (1), (2), (2 + 1)
          1, 4, 5  is  (1), (4), (4 + 1)

      Every bundle has a partner of its own size. Which third pile c does that for piles of 3 and 5?
    id: bundles
    game: none
    such-that: c = 6
    model: 6
    hints:
      - 3 is 2 + 1, and 5 is 4 + 1.
      - The 1s are partners already. Which bundles are left over?
    mistakes:
      - answer: 8
        say: That is one bundle of 8, with no partner. Look for the bundles in 3 and 5 that are left over.
      - answer: 2
        say: That partners the 2. The 4 needs a partner too.
    explain: The total of the bundles with no partner is called the xor. So `xor(3, 5)` is 6, and `xor(3, 5, 6)` is 0.
    questions:
      - asked: [what is a bundle, what are bundles]
        reply: >-
          A bundle is a group of stones in one pile, whose size is 1, 2, 4, 8 or another power of 2.
          It is only a way of counting.
      - asked: [why powers of 2, "why bundles of 1, 2, 4, 8", why can i not use bundles of 3]
        reply: >-
          Every number splits into those in just one way. And each size is more than all the smaller
          ones together.
      - asked: [how do i split a pile into bundles, how do i split 5, how do i split 3]
        reply: >-
          Take out the biggest of 1, 2, 4, 8 and so on that fits, and do the same with what is left.
          So 11 is 8 + 2 + 1.
      - asked: [what is a partner, what if three bundles are the same size]
        reply: >-
          A partner is a bundle of the same size, in another pile. They go in twos, so of three
          alike, one is left alone.
      - asked: [what do the brackets mean, what does (2 + 1) mean]
        reply: >-
          Each pair of brackets is one pile. (2 + 1) is a pile of 3, split into a bundle of 2 and a
          bundle of 1.
      - asked: [what does no size twice mean, why can 2 not be 1 + 1]
        reply: >-
          One pile may not have two bundles of the same size. So 4 is one bundle of 4, and never 2 +
          2.
      - asked: [what is c, how do i find the third pile, how do i work it out]
        reply: >-
          c is the number of stones in the third pile. Split 3 and 5 into bundles, and see which
          still need a partner.
      - asked: [why does having partners lose, why do partners matter]
        reply: >-
          It is like having two equal piles. Any move leaves some bundle alone, and the other player
          can pair them all up again.
  - ask: The piles are 2, 5 and 4, and their xor is 3. Find the move that leaves an xor of 0. Begin with `left`, `middle` or `right`.
    id: the-move
    with: {A: 2, B: 5, C: 4}
    of: winning moves
    watch: none
    hints:
      - The bundles are (2), (4 + 1) and (4). A 2 and a 1 have no partner.
      - Change the pile with the lone 2, so that it partners the 1.
    mistakes:
      - answer: left 2
        say: That leaves 5 and 4, and the 1 still has no partner.
      - answer: middle 1
        say: That leaves 2, 4 and 4, and the 2 still has no partner.
    explain: >-
      That always works. Pick a pile that holds the biggest lone bundle, and rebuild it to partner the
      others. It gets smaller, since that bundle is more than all the smaller sizes together.
    questions:
      - asked: [why do i want 0, why is 0 good]
        reply: >-
          From an xor of 0, every move spoils it. So your opponent can never hand you 0, and the
          empty piles at the end have an xor of 0.
      - asked: [why leave an xor of 0, why does xor 0 lose]
        reply: >-
          It is like the mirror. When every bundle has a partner, any move spoils that, and the
          other player can mend it.
      - asked: [how is the xor 3, why is the xor 3]
        reply: The piles are (2), (4 + 1) and (4). The 4s are partners, which leaves 2 + 1.
      - asked:
          - how do i find the move
          - which pile do i take from
          - how do i make the xor 0
          - how do i work it out
        reply: >-
          Split the piles into bundles, and find the biggest with no partner. Shrink its pile until
          every bundle has a partner.
      - asked: [is the number what i take or what is left]
        reply: It is how many you take. `right 3` takes 3 stones from the right pile.
      - asked: [how do i work out xor, how do you xor three numbers]
        reply: >-
          Split each number into bundles of 1, 2, 4, 8 and so on. Cross out equal bundles in twos,
          and add up those that are left.
  - play: Beat the computer. The xor is shown after each move.
    id: win-one
    with: {A: 3, B: 5, C: 7}
    until: win
    hints:
      - Leave an xor of 0 every time.
      - Start with `left 1`. If you have gone wrong, `undo` goes back.
    questions:
      - asked:
          - how do i make the xor 0
          - which pile do i take from
          - how do i find the move
          - how do i work it out
        reply: >-
          Find the biggest bundle with no partner, and pick a pile that holds it. Shrink that pile
          to the xor of the other two.
      - asked: [what if the xor is already 0, why can i not get back to 0]
        reply: >-
          If it is 0 on your turn, every move spoils it. Use `undo` to go back to a turn where it
          was not 0.
      - asked: [what should i leave, what is the xor number for, why is the xor shown]
        reply: >-
          Try to make the xor 0 with each of your moves. The number is shown so that you can check.
  - walk: >-
      Why could your opponent never leave 0? Say that a move changes a pile from a to b, and r is
      the xor of all the other piles. Adding r's bundles twice pairs them off, which is the fact
      `xor_twice`. So if the xor stays the same, the pile has not changed.
    id: must-change
    theorem: xor(r, a) = xor(r, b) implies a = b
    model: |
      a = xor(r, xor(r, a)) by xor_twice
      = xor(r, xor(r, b))
      = b by xor_twice
      qed
    questions:
      - asked: [why does xor twice cancel, what is xor_twice]
        reply: >-
          Putting r's bundles in twice gives each of them a partner. So they drop out, and you are
          back where you began.
      - asked: [what is r, why lump the other piles together]
        reply: A move changes just one pile. r is the xor of all the others, which stays the same.
      - asked: [what are a and b]
        reply: a is the size of one pile before the move, and b is its size afterwards.
      - asked: [why prove a = b, what does this proof show]
        reply: >-
          It shows that the xor can stay the same only if the pile does. A move always changes the
          pile, so it changes the xor.
    lead-up:
      - ask: One fact about xor does all the work in the proof. `xor(3, 5)` is 6. What is `xor(3, 6)`?
        id: meet-twice
        game: none
        equals: 5
        hints:
          - The bundles are (2 + 1) and (4 + 2). Add up those with no partner.
        mistakes:
          - answer: 9
            say: That is their total. The two bundles of 2 are partners, so leave them out.
        explain: The 5 has come back. The bundles of 3 went in twice, and so they paired off.
        questions:
          - asked: ["why is xor(3, 5) 6"]
            reply: 3 is 2 + 1, and 5 is 4 + 1. The 1s are partners, which leaves 2 + 4.
          - asked: [how do i work it out, "how do i find xor(3, 6)"]
            reply: >-
              Split 3 and 6 into bundles. Cross out any size that is in both, and add up the rest.
  - walk: That fact is called `nim_move`. It shows that every move from an xor of 0 spoils it. The move takes k stones from a pile of a.
    id: spoils-it
    theorem: xor(r, a) = 0 and k >= 1 implies xor(r, a - k) != 0
    model: |
      suppose xor(r, a - k) = 0
        xor(r, a) = xor(r, a - k)
        a = a - k by nim_move
      contradiction
      qed
    questions:
      - asked: [why is a = a - k a contradiction, where is the contradiction]
        reply: A move takes at least one stone, so the pile cannot be the same size afterwards.
      - asked: [what does spoils it mean]
        reply: It means that the xor is no longer 0 after the move.
      - asked: [why a - k, what is k]
        reply: The move takes k stones from a pile of a, so a - k are left.
  - choose: So you can always hand over an xor of 0, and the other player never can. Every move takes stones, so the game ends. Why do you take the last one?
    id: why-it-wins
    options:
      - Empty piles have an xor of 0.
      - The number of moves is always odd.
      - You take more stones than they do.
    answer: Empty piles have an xor of 0.
    hints:
      - What does the winner hand over, with the last move?
      - Which player is able to hand that over?
    mistakes:
      - answer: The number of moves is always odd.
        say: That depends on how you both play. Look at the last board.
      - answer: You take more stones than they do.
        say: You might take fewer. Only the last stone counts.
    explain: This is Bouton's theorem, from 1901. The player to move loses exactly when the xor is 0.
    paraphrases:
      a: >
        (no stones|nothing|empty|0 0 0) _ xor [of|is] 0 |
        xor [_] 0 at the end |
        (end|last move) _ xor [of|is] 0
    questions:
      - asked: [what does hand over mean]
        reply: It means to leave those piles for the other player, at the end of your move.
      - asked: [why can i always get to 0, why can i always hand over 0]
        reply: >-
          Pick a pile that holds the biggest lone bundle, and rebuild it to partner the others. That
          makes it smaller, so it is a move.
      - asked: [why can the other player never get 0]
        reply: >-
          They always start from an xor of 0. A move changes just one pile, and that always changes
          the xor.
      - asked: [how do i work it out, what happens at the end]
        reply: >-
          Picture the piles just after the last stone is taken. Which player is able to leave piles
          like those?
    lead-up:
      - prove: >-
          Now show it with bundles. A move must add or remove some size of bundle in its pile. Say that
          the piles had x, y and z of that size, all paired up, and that x becomes w. Show that one is
          now left over. Fill the gaps.
        id: one-left-over
        theorem: x + y + z is even and (w = x + 1 or w = x - 1) implies w + y + z is odd
        provided: |
          obtain k such that x + y + z = ___
          case w = x + 1:
            w + y + z = ___
          case ___:
            w + y + z = 2(___) + 1
          qed
        model: |
          obtain k such that x + y + z = 2k
          case w = x + 1:
            w + y + z = 2k + 1
          case w = x - 1:
            w + y + z = 2(k - 1) + 1
          qed
        hints:
          - The bundles of that size make k pairs.
          - There were 2k bundles, and now there is one more.
          - What else can w be?
          - Taking one away breaks up a pair. How many pairs are left?
        questions:
          - asked: [what are x y and z, what is w]
            reply: >-
              x, y and z count the bundles of one size in the three piles. w is what x becomes after
              the move.
          - asked: [why are there two cases]
            reply: >-
              The move either adds a bundle of that size or removes one. So w is one more than x, or
              one less.
          - asked: [how do i work it out, how do i write even and odd]
            reply: >-
              An even number is 2 times something, and an odd one is 2 times something, plus 1. See
              how each case changes the total.
      - prove: >-
          The way back to 0 needed each bundle to be more than all the smaller sizes together. Prove that
          1 + 2 + 4 + ... + 2^n is one less than the next size. Fill the gaps.
        id: biggest-bundle
        theorem: n >= 0 implies sum(i, 0, n, 2^i) = 2^(n+1) - 1
        provided: |
          induction on n from 0
          base:
            sum(i, 0, 0, 2^i) = ___
          step:
            sum(i, 0, n + 1, 2^i) = sum(i, 0, n, 2^i) + ___
            = ___ + 2^(n+1)
            = 2^(n+2) - 1
          qed
        model: |
          induction on n from 0
          base:
            sum(i, 0, 0, 2^i) = 1
          step:
            sum(i, 0, n + 1, 2^i) = sum(i, 0, n, 2^i) + 2^(n+1)
            = 2^(n+1) - 1 + 2^(n+1)
            = 2^(n+2) - 1
          qed
        hints:
          - The smallest bundle is 2^0.
          - Which size comes after 2^n?
          - In the step you may use the formula for the sum up to 2^n.
        explain: So a pile that loses its biggest lone bundle gets smaller, whatever smaller bundles it gains.
        questions:
          - asked: [why does the sum start at 0, what is 2^0]
            reply: >-
              i is the power, and not the size. Each step down halves the size, as in 8, 4, 2, so
              2^0 is 1.
          - asked: [why do we need this sum, what has this to do with nim]
            reply: >-
              To get back to 0, a pile gives up a big bundle and may gain smaller ones. This shows
              that it still gets smaller, so that is a real move.
          - asked: [how do i work it out, what does the sum line mean]
            reply: >-
              `sum(i, 0, n, 2^i)` is 1 + 2 + 4 and so on, up to 2^n. The sum up to n + 1 is that,
              with one more term.
  - ask: Nothing in the argument needed just three piles. Piles of 3, 9 and 12 are on the table. Add a fourth pile d, so that the player to move loses.
    id: four-piles
    game: none
    such-that: d = xor(3, 9, 12)
    model: 6
    hints:
      - The bundles are (2 + 1), (8 + 1) and (8 + 4).
      - Add up the bundles that have no partner.
    mistakes:
      - answer: 0
        say: 3 + 9 is 12, but plain adding is not the secret. Split the piles into bundles.
      - answer: 24
        say: That is their total. Only the bundles with no partner count.
    questions:
      - asked: does it work with more piles
        reply: Yes. The proof lumps all the other piles together as r, however many there are.
      - asked: [how do i find d, how do i work it out, what is d]
        reply: >-
          d is the size of the new pile. Split the other three into bundles, and let d supply every
          missing partner.
