lesson: aliquot
title: The aliquot game
game: aliquot
minutes: 25
learnt:
  - An odd number has only odd divisors, so every move from an odd number leads to an even one.
  - From an even number, subtracting 1 hands back an odd one. So even wins and odd loses.
  - A proof of a strategy must also show who is stuck at the end, and that the end does come.
  - A proof uses every rule. Change one, and you can find the line that breaks.
  - "Further reading: D. L. Silverman, Your Move, McGraw-Hill, 1971."
steps:
  - ask: >-
      The aliquot parts of a number are its divisors, apart from the number itself. They are also
      called proper divisors. Those of 10 are 1, 2 and 5. What are the aliquot parts of {N}?
    id: parts-of-12
    with: {N: 12}
    of: legal moves
    watch: none
    hints:
      - Try 1, 2, 3 and so on. Which go into 12 with nothing left over?
      - There are five of them. Include 1, and leave out 12.
    mistakes:
      - answer: 1 2 3 4 6 12
        say: Those all divide 12, but a number is not an aliquot part of itself.
      - answer: 2 3 4 6
        say: Those are right, and there is one more. Which number divides everything?
      - answer: 2 3 4 6 12
        say: Leave out 12 itself. And which number divides everything?
    questions:
      - asked:
          - how do i find the divisors
          - are divisors the same as factors
          - "why 1, 2 and 5"
          - how do i know i have got them all
          - have i missed any
        reply: >-
          Divisors are factors: numbers that go in exactly. 1, 2 and 5 go into 10, but 3 and 4 do
          not. Try each number in turn, up to half way.
      - asked: [why does the number itself not count, is 12 one of them, do i include the number itself]
        reply: >-
          A part is smaller than the whole. And in the game, taking the whole number would end it at
          once.
      - asked: [why is it called aliquot, how do you say aliquot]
        reply: >-
          Say "AL-ih-kwot". It is an old Latin word, used for a part that fits into a number
          exactly.
      - asked: [how do i type more than one number, do i need commas, does the order matter]
        reply: Type them all on one line, in any order, with spaces or commas between.
  - ask: 13 is a prime. What are its aliquot parts?
    id: parts-of-a-prime
    with: {N: 13}
    of: legal moves
    watch: none
    hints:
      - A prime has exactly two divisors.
      - One of the two is 13 itself, which does not count.
    mistakes:
      - answer: 1 13
        say: Both divide 13, but the number itself does not count.
      - answer: none
        say: There is one. It divides every number.
      - answer: 13
        say: The number itself does not count. What else divides 13?
    questions:
      - asked: [does a prime have any parts, what if nothing goes into it, can there be only one answer]
        reply: >-
          List every number that goes into 13 exactly, and then leave out 13 itself. A list can be
          short.
  - ask: And what are the aliquot parts of 1?
    id: parts-of-1
    with: {N: 1}
    of: legal moves
    watch: none
    hints:
      - What divides 1? And does that count?
      - If you think that there are none, type `none`.
    mistakes:
      - answer: 1
        say: 1 does divide 1. But a number is not an aliquot part of itself.
      - answer: 0
        say: 0 does not divide 1. If you mean that there are none, type `none`.
    explain: 1 has no aliquot parts. That is what makes the game end.
    questions:
      - asked: [what if there are not any, how do i type nothing]
        reply: Whenever a list is empty, you can type `none`.
      - asked: [why does 1 have no parts, does 1 divide itself, why does 1 not count this time]
        reply: 1 does divide 1. Now recall which divisor is always left out.
        later: The only divisor of 1 is 1 itself, and the number itself never counts.
  - play: >-
      Two players take turns to subtract an aliquot part, d, from a number, n. Whoever is left with
      1 cannot move, and loses. You go first. Type what you subtract, and try other starts if you
      like.
    id: first-game
    with: {N: 15}
    against: sly
    watch: none
    notes: >-
      From 15 the computer wins whatever the class does, and it varies its replies to hide how. Let
      pupils choose other starts, and keep a list of the starts from which they won.
    questions:
      - asked: [what can i subtract, which numbers can i take away, why can i not take any number]
        reply: >-
          You may subtract any number that goes into n exactly, apart from n itself. From 15 that is
          1, 3 or 5. `moves` lists them.
      - asked: [do the parts change each turn, is it divisors of the new number or the start]
        reply: >-
          Use the number as it is now. After each move there is a new n, with its own aliquot parts.
      - asked:
          - why does 1 lose
          - do i want to get to 1
          - how do i win
          - what happens when it gets to 1
          - when does the game end
        reply: >-
          You win by leaving the other player with 1. It has no aliquot parts, so they cannot move.
      - asked: [how do i try other starts, can i change the starting number, can i go second]
        reply: You go first, but you can choose the start. Type `N=20`, say, to begin again from 20.
      - asked: [why does the computer always win, why do i keep losing]
        reply: >-
          It never slips, so from some starts it cannot be beaten. Try small starts, such as `N=6`,
          and note which you can win.
  - predict: >-
      Small cases can show the secret. Call the players First and Second, in the order that they
      move. The game starts at 2. Who wins?
    id: from-2
    with: {N: 2}
    of: winner
    watch: none
    hints:
      - First has only one move.
      - First subtracts 1. What can Second do then?
    mistakes:
      - answer: Second
        say: First subtracts 1, and it is Second who is left with 1.
    questions:
      - asked: [who are first and second, am i first or second]
        reply: >-
          First is whoever makes the first move, and Second is the other player. Then they take
          turns.
      - asked: [why look at small cases, what is the secret]
        reply: >-
          The secret is a rule for who wins. Small starts are easy to work out fully, and bigger
          games turn into them.
      - asked: [can first take 2, why can you not subtract 2 from 2]
        reply: A number is not an aliquot part of itself, so you can never subtract all of it.
  - predict: Who wins from 3?
    id: from-3
    with: {N: 3}
    of: winner
    watch: none
    hints:
      - 3 is a prime, so First has only one move.
      - First must leave 2. You have just seen what happens to the player who faces 2.
    mistakes:
      - answer: First
        say: First has to leave 2, and whoever faces 2 wins.
    questions:
      - asked: [can first take 2 from 3, why is there only one move from 3]
        reply: You may subtract only a divisor, and 2 does not go into 3. Nor may you take 3 itself.
      - asked: [what does from 3 mean, what does faces mean]
        reply: >-
          The game starts with n = 3, so First faces 3. To face a number is to have it on your turn.
  - ask: From 4, First has a choice. What should First subtract?
    id: from-4
    with: {N: 4}
    of: winning moves
    watch: none
    hints:
      - Subtracting 1 leaves 3, and subtracting 2 leaves 2.
      - Leave your opponent a number that loses for the player who faces it.
    mistakes:
      - answer: 2
        say: That leaves 2, and whoever faces 2 wins.
      - answer: 3
        say: 3 does not divide 4. The choice is 1 or 2.
      - answer: 1 2
        say: Both are allowed, but only one of them wins.
    explain: Here the choice matters. A winning move leaves the other player a losing number.
    questions:
      - asked: [how do i know which is better, what can first take from 4]
        reply: >-
          The aliquot parts of 4 are 1 and 2. See what each one leaves, and recall who wins from
          there.
      - asked: [what is a losing number, who is it losing for]
        reply: >-
          It loses for the player whose turn it is, if the other plays well. So you want to hand one
          over.
      - asked: do i type what i subtract or what is left
        reply: Type the number that you subtract.
      - asked: [why is 3 a losing number, why does 2 win]
        reply: >-
          From 2 you leave 1, and win. From 3 your only move leaves 2, so the other player wins.
  - predict: Who wins from {N}, if both play as well as they can?
    id: from-9
    with: {N: 9}
    vary: {N: 6..12}
    of: winner
    watch: none
    hints:
      - So far 1 and 3 lose for the player who faces them, and 2 and 4 win.
      - Carry on upwards from there. Can First get from {N} to a number that loses?
    mistakes:
      - answer: it depends
        say: A slip could change it. But one player can win whatever the other does.
    questions:
      - asked:
          - how do i work out who wins
          - do i have to try every game
          - is there a trick to it
          - is there a quick way
        reply: >-
          Work upwards from 1. A number wins if some move leaves a losing number, and it loses if
          every move leaves a winning one.
      - asked: [what does play as well as they can mean, what is a perfect player]
        reply: Neither player ever slips. If there is a way to be sure of winning, they find it.
      - asked: [what can you take from 9, what can first subtract, what moves are there]
        reply: >-
          First may subtract any divisor of {N} that is smaller than {N}. List those, and see what
          each one leaves.
  - table: Here is who wins from each start, found by trying every play.
    id: pattern
    with: {N: 1..12}
  - ask: >-
      You are about to move, and the number is n. For which n will you lose, against a perfect
      player? Begin your answer with `n is`.
    id: the-rule
    given: n >= 1
    means: n is odd
    hints:
      - In the table, you are First. Look at the starts that Second wins.
      - What do 1, 3, 5, 7, 9 and 11 have in common?
    mistakes:
      - answer: n is even
        say: Those are the numbers from which you win.
      - answer: n is prime
        say: 3, 5 and 7 lose. But 2 is a prime that wins, and 9 loses without being prime.
    questions:
      - asked: [am i first or second in the table, which ones do i lose]
        reply: You are about to move, so you are First. You lose at the starts that are marked S.
      - asked: [do i list the numbers, what does for which n mean]
        reply: >-
          Say what kind of number they all are, as you might type `n is prime` or `n is a multiple
          of 5`.
      - asked: [what is the difference between big n and small n, why is there a capital n]
        reply: N is the number at the start. n is the number now, which gets smaller as you play.
  - play: Use it. Beat the computer from 18.
    id: win-one
    with: {N: 18}
    against: sly
    until: win
    hints:
      - Which kind of number do you want the computer to face?
      - Always leave it an odd number. There is one subtraction that is always allowed.
    questions:
      - asked: [why subtract 1, why leave an odd number]
        reply: >-
          1 divides every number, so that move is always there. And the table shows who wins from
          the number that it leaves.
      - asked:
          - how do i beat the computer
          - which number should i subtract
          - why did i lose
          - why does it keep beating me
          - what should i take first
        reply: >-
          You have just found which numbers lose for the player who faces them. Hand the computer
          one of those on every turn. One slip lets it do that to you.
  - prove: >-
      Why is there no escape from an odd number? The key is that it has only odd divisors. If d
      divides n, then n is d times some whole number k. We suppose that d is even, and reach a
      contradiction: something that cannot be. Each gap is `odd` or `even`.
    id: odd-divisors
    game: none
    theorem: n is odd and d divides n implies d is odd
    provided: |
      obtain k such that n = dk
      suppose d is even
        then dk is ___
        so n is ___
      contradiction
      so d is ___
      qed
    model: |
      obtain k such that n = dk
      suppose d is even
        then dk is even
        so n is even
      contradiction
      so d is odd
      qed
    hints:
      - What do you get when you multiply an even number by any whole number?
      - If d were even, dk would be even, and dk is n. But we know that n is odd.
    mistakes:
      - answer: even
        say: An even d led to something that cannot be. So what is left for d?
    introduces: suppose
    questions:
      - asked: [how do i know if dk is odd or even, what is dk, what is d times k]
        reply: >-
          dk is d times k. We are supposing that d is even, so try 2 times 3, 4 times 5 and 6 times
          2.
      - asked:
          - why suppose d is even
          - why suppose something that is false
          - why are we saying d is even if it is odd
          - why pretend d is even
        reply: >-
          We pretend, to see where it leads. If it leads to something that cannot be, then it was
          wrong.
      - asked: [why is n = dk, where did k come from]
        reply: >-
          d divides n means that n is d times some whole number. We call that number k. For 15 and
          3, it is 5.
      - asked: why do the divisors matter
        reply: >-
          A move subtracts a divisor. So knowing what the divisors are like tells you where every
          move leads.
      - asked: what does no escape mean
        reply: >-
          From an odd number, every move hands the other player an even one, which wins. We are
          finding out why.
      - asked: [what if k is odd, does it matter what k is]
        reply: >-
          k can be any whole number. Try an even d with an odd k, and then with an even k, and
          compare.
      - asked: how can n be even when it is odd
        reply: >-
          It cannot be both, and that is the point. The clash shows that what we supposed about d
          was wrong.
    twin:
      prove: If n is not a multiple of 3, then nor is any divisor of n. Fill the gaps.
      id: odd-divisors-twin
      game: none
      theorem: n mod 3 != 0 and d divides n implies d mod 3 != 0
      provided: |
        obtain k such that n = dk
        suppose d mod 3 = ___
          then dk mod 3 = ___
          so n mod 3 = ___
        contradiction
        so d mod 3 != 0
        qed
      model: |
        obtain k such that n = dk
        suppose d mod 3 = 0
          then dk mod 3 = 0
          so n mod 3 = 0
        contradiction
        so d mod 3 != 0
        qed
  - choose: >-
      So odd always leads to even, and from even you can subtract 1 to hand back odd. You only ever
      face even numbers, so you are never left with 1. What else must be true, for you to win?
    id: must-end
    options:
      - The other player must make a mistake.
      - The number must never be a prime.
      - The game must come to an end.
    answer: The game must come to an end.
    hints:
      - Never losing is not quite the same as winning.
      - Imagine a game in which you could both go on moving for ever.
    mistakes:
      - answer: The other player must make a mistake.
        say: They have no good move to miss. Every move from odd leads to even.
      - answer: The number must never be a prime.
        say: A prime does no harm, since you can subtract 1 from it.
    explain: It does end. Every move makes n smaller, and n never goes below 1.
    paraphrases:
      a: mess[es] up|go[es] wrong|play[s] badly
      c: >
        [must|has to] (finish|stop) |
        (cannot|not) (go on|last|carry on|keep going) (forever|for ever) |
        run out |
        get[s] [down] to 1
    questions:
      - asked: why does odd always lead to even
        reply: An odd number has only odd divisors, and odd minus odd is even.
      - asked: [what does hand back mean, why do i only face even numbers, why do i never get an odd number]
        reply: >-
          You leave an odd number for the other player. Whatever they subtract, the number that
          comes back to you is even.
      - asked: why am i never left with 1
        reply: 1 is odd, and on your turn the number is always even.
      - asked: [is not losing the same as winning, why is that not enough to win]
        reply: Think whether a game could have no loser at all.
        later: If play went on for ever, you would never lose, but you would never win either.
  - prove: >-
      Now the whole proof. It begins with a lemma, the fact that you proved about divisors. Then
      four things are needed: the game ends (`decreasing`), whoever is `stuck` has an odd number,
      every `move` from odd gives even, and from even there is a `reply` that gives odd.
    id: even-wins
    theorem: First wins iff N is even
    provided: |
      lemma divisors: a is odd and b divides a implies b is odd
        obtain k such that a = bk
        so b is odd
      qed
      invariant: n >= 1
      decreasing: ___
      losing: n is odd
      stuck:
        suppose n >= 2
          then 1 divides n and 0 < 1 < n
        contradiction
        so n = ___
      move:
        d is ___
        ___
      reply with d = ___:
        ___
      qed
    model: |
      lemma divisors: a is odd and b divides a implies b is odd
        obtain k such that a = bk
        so b is odd
      qed
      invariant: n >= 1
      decreasing: n
      losing: n is odd
      stuck:
        suppose n >= 2
          then 1 divides n and 0 < 1 < n
        contradiction
        so n = 1
      move:
        d is odd
        so n' is even
      reply with d = 1:
        n' is odd
      qed
    hints:
      - "decreasing: What gets smaller with every move?"
      - "stuck: From 2 upwards you can always subtract 1. Which number is left?"
      - "move: Here n is odd. What did you just prove about its divisor d?"
      - "move: d is odd too. Now say what odd minus odd makes the new number, n'."
      - "reply: Here n is even. Which divisor can you always subtract, and what kind of number does that leave?"
    mistakes:
      - answer: d
        say: d is what a move subtracts. Which number is sure to get smaller?
      - answer: 2
        say: 2 is not an aliquot part of 2. One number can be subtracted from every even number.
      - answer: n/2
        say: From 4 that leaves 2, which is even. You want to leave an odd number every time.
      - answer: 0
        say: Nobody ever reaches 0 or subtracts 0. An aliquot part is at least 1, and less than n.
      - answer: even
        say: This part is about an odd n. And you proved that an odd number has only odd divisors.
      - answer: n' is even
        say: "reply: Here n is even, and you subtract 1. What does that leave?"
      - answer: n' is odd
        say: "move: Here n and d are both odd. What is odd minus odd?"
    questions:
      - asked: [why suppose n >= 2, why 1 divides n]
        reply: >-
          It shows who can be stuck. From 2 upwards you could subtract 1, so you would not be stuck
          there.
      - asked: why every move but only one reply
        reply: >-
          You cannot choose what the other player does, so all their moves must be checked. You
          choose your own, so one good one is enough.
      - asked: why does the lemma use a and b
        reply: >-
          A lemma is about any numbers, so it has letters of its own. We use it with n for a, and d
          for b.
      - asked: [why n >= 1, what is the invariant for]
        reply: >-
          It says that the number never goes below 1. Something that keeps getting smaller, but
          cannot pass 1, has to stop.
      - asked: what does 0 < 1 < n mean
        reply: >-
          It says that 1 is more than 0 and less than n. So 1 is an aliquot part of n, and there is
          a move.
      - asked: what is the difference between move and reply
        reply: >-
          `move` is the loser's turn, from an odd number. `reply` is the winner's turn, from an even
          number.
    lead-up:
      - ask: >-
          We will build the whole proof, one part at a time. First, the game must end. What gets
          smaller with every move?
        id: meet-decreasing
        introduces: decreasing
        find: decreasing
        given: n >= 1
        model: n
        hints:
          - The game has just one number. What is its letter?
        questions:
          - asked: [do i type a letter or a number, do i answer in words]
            reply: >-
              Type a letter or a formula from the game. It should name the thing that goes down each
              time someone subtracts.
      - choose: >-
          Next, the proof says which numbers are `losing`, for the player whose turn it is.
          Which line should it have?
        id: meet-losing
        options:
          - 'losing: n is even'
          - 'losing: n is odd'
          - 'losing: n is prime'
        answer: 'losing: n is odd'
        hints:
          - You beat the computer by always leaving it one kind of number.
        explain: That is only a claim so far. Three checks will make it certain.
        questions:
          - asked: [losing for who, who is losing]
            reply: For the player who has that number on their turn, if the other one plays well.
      - ask: >-
          The first check is about the end. A player is `stuck` when they have no move, and then
          they lose. For which n is a player stuck?
        id: meet-stuck
        such-that: n >= 1 and n < 2
        model: 1
        hints:
          - Which number has no aliquot parts?
        explain: 1 is odd, so whoever is stuck is indeed on a losing number.
        questions:
          - asked: [how can you have no move, can you not always subtract 1, can n be 0]
            reply: >-
              You may subtract only a divisor that is smaller than n, so n never reaches 0. Look for
              a number that has no such divisor.
      - choose: >-
          The second check is that no `move` escapes. You face an odd n, and subtract a divisor
          d. You proved that d is odd too. What is the new number, n'?
        id: meet-move
        introduces: n'
        options:
          - Always odd
          - Always even
          - It could be either
        answer: Always even
        hints:
          - Try 15 - 3 and 15 - 5.
        explain: So from a losing number, every move hands over a winning one.
        questions:
          - asked: [how do i work out the new number, why is d odd]
            reply: >-
              The new number is n - d. Here n is odd, and you proved that an odd number has only odd
              divisors.
          - asked: what does no move escapes mean
            reply: >-
              It means that the player on a losing number has no move that hands over another losing
              number.
      - ask: >-
          The third check is that the winner always has a `reply`: a move that hands back a
          losing number. Which d can you subtract from every even number, to leave an odd one?
        id: meet-reply
        such-that: d divides 2 and 0 < d < 2
        model: 1
        hints:
          - It has to work when n is 2.
        questions:
          - asked: [does it have to be the same d every time, why not any odd number]
            reply: >-
              d must divide the number. 3 works for 6, but not for 8. Look for one d that divides
              them all.
      - choose: >-
          One last word. Which fact, that you have proved already, does the check of every
          `move` lean on? It will be our lemma.
        id: meet-lemma
        introduces: lemma
        options:
          - 1 divides every number.
          - An odd number has only odd divisors.
          - The game comes to an end.
        answer: An odd number has only odd divisors.
        hints:
          - How did you know that d is odd?
        paraphrases:
          b: (divisors|factors) [_] are [all|always] odd|odd (divisors|factors)
        questions:
          - asked: [what does lean on mean, which check is that]
            reply: >-
              To lean on a fact is to need it. The check of every `move` showed that n - d is even
              when n is odd. Think what it had to know about d.
    twin:
      prove: >-
        In this game there are n stones, a move takes k of them, and k is 1 or 3. Whoever takes
        the last stone wins. Prove who wins.
      id: even-wins-twin
      game: variants/take-1-or-3.yaml
      theorem: First wins iff N is odd
      provided: |
        invariant: n >= 0
        decreasing: ___
        losing: n is even
        stuck:
          n = ___
        move:
          k is ___
          so n' is ___
        reply with k = ___:
          n' is ___
        qed
      model: |
        invariant: n >= 0
        decreasing: n
        losing: n is even
        stuck:
          n = 0
        move:
          k is odd
          so n' is odd
        reply with k = 1:
          n' is even
        qed
  - predict: >-
      Always subtracting 1 gives the secret away, so here is an extra rule to disguise it. You may
      not subtract 1 from a composite number, which is one like 4, 6 or 9 that has a divisor besides
      1 and itself. Who wins from 4 now?
    id: strict-4
    game: aliquot-strict
    with: {N: 4}
    of: winner
    watch: none
    hints:
      - 4 is composite. Which moves are left?
      - First has to subtract 2.
    mistakes:
      - answer: First
        say: That was so before. But now First may not go to 3, and has to leave 2.
    notes: The rule is sometimes offered as a harmless disguise. Vote first, since most will trust the theorem.
    questions:
      - asked:
          - what does disguise mean
          - why add an extra rule
          - why does it give the secret away
          - why are we changing the rules
          - why a new rule
        reply: >-
          If you subtract 1 every time, your friend will soon copy you. The extra rule is meant to
          hide the trick, by forcing other moves.
      - asked: [when can i still subtract 1, can you take 1 from a prime, is 2 composite]
        reply: You may still subtract 1 from a prime, such as 2, 3 or 5. Primes are not composite.
      - asked: [why is 4 composite, what can you take from 4 now]
        reply: >-
          2 divides 4, so 4 is composite. Its aliquot parts are 1 and 2, and the extra rule forbids
          one of them.
      - asked: [does even still win, does the proof still work]
        reply: The proof was for the old rules. Play this one out move by move, and see.
  - predict: And who wins from 5, with the extra rule?
    id: strict-5
    game: aliquot-strict
    with: {N: 5}
    of: winner
    watch: none
    hints:
      - 5 is a prime, so subtracting 1 is still allowed.
      - First leaves 4. What did you just find out about 4?
    mistakes:
      - answer: Second
        say: First leaves 4, and 4 now loses for the player who faces it.
    explain: So it was no disguise. Now 4 loses and 5 wins. But you proved that even wins!
    questions:
      - asked: [what is the extra rule, is 5 composite, can i subtract 1 from 5]
        reply: >-
          You may not subtract 1 from a composite number. 5 is a prime, so the rule does not stop
          you there.
  - recheck: One of your lines must have used the old rule.
    id: broken-line
    proof: even-wins
    game: aliquot-strict
    questions:
      - asked: [was my proof wrong, why does the proof break]
        reply: >-
          It was right for the old rules. A proof leans on the rules, so a new rule can take away a
          move that it needs.
  - choose: Which part of the argument does the extra rule break?
    id: what-broke
    options:
      - An odd number has only odd divisors.
      - From even you can subtract 1.
      - The game comes to an end.
    answer: From even you can subtract 1.
    hints:
      - The new rule only takes moves away. Which part needs a move to be there?
      - Look at the line that the checker stopped on.
    mistakes:
      - answer: An odd number has only odd divisors.
        say: That is a fact about numbers, so no rule of a game can break it.
      - answer: The game comes to an end.
        say: Every move still makes the number smaller.
    explain: >-
      Your proof was right, for the old rules. To explore the new game, type `table aliquot-strict
      N=1..60` at the `oddly>` prompt.
    paraphrases:
      b: >
        (cannot|not allowed to|not) [always] (subtract|take|minus|take away|take off) 1 [away] |
        (subtract[ing]|tak(e|ing) [away]) 1 |
        hand[ing] back odd
    questions:
      - asked: [what does break mean, what is the argument]
        reply: >-
          The argument is your proof that even wins. A part is broken if it is no longer true under
          the extra rule.
      - asked: [who wins the new game, what is the pattern now]
        reply: >-
          Work upwards from 1 again, or type `table aliquot-strict N=1..60` at the `oddly>` prompt.
