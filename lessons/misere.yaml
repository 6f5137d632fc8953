lesson: misere
title: Playing to lose
game: misere-21
minutes: 15
learnt:
  - In misère play, whoever makes the last move loses.
  - That does not simply swap the winners. Work backwards again from the new ending.
words:
  pile|number of stones: n
steps:
  - play: A move takes 1, 2 or 3 stones. But now whoever takes the last stone loses. This is called misère play.
    id: first-game
    with: {N: 13}
    watch: none
    hints:
      - Near the end, think what you would like to leave the other player.
    questions:
      - asked: [do i have to take a stone, can i pass]
        reply: You must take at least one. That is how you can be made to take the last.
      - asked: [how do you say misere, why is it called misere]
        reply: Say "mee-ZAIR". It is French for misery.
      - asked: [do i want to lose, how do i win, what is the aim]
        reply: You still want to win. You do that by making the other player take the last stone.
      - asked: [what if there is 1 left, what happens with one stone]
        reply: Whoever's turn it is must take it, and loses.
  - predict: If the last stone wins, as it usually does, First wins from 6. Who wins from 6 when the last stone loses?
    id: swapped
    with: {N: 6}
    of: winner
    watch: none
    hints:
      - You would like to leave the other player exactly one stone.
      - Who wins from 5?
    mistakes:
      - answer: Second
        say: It is natural to expect the opposite result. But the players change their moves as well as their aim.
    questions:
      - asked:
          - why do the winners not just swap
          - why is it not the opposite
          - should it not just be the opposite
        reply: >-
          Both players know the new rule, so they choose other moves. It is not the old game with
          the result turned round.
      - asked: [how do i work it out, how can i know who wins]
        reply: >-
          Work backwards. Facing 1 stone, you lose. Which piles can leave just 1? Go on up from
          there.
      - asked: [why does first win from 6 normally, why does first usually win]
        reply: >-
          In the usual game, First takes 2 and leaves 4. Whatever Second takes then, First takes the
          rest.
      - asked: [what is the usual game, what does usually mean]
        reply: It is the game that you played before, where taking the last stone wins.
  - ask: Work backwards. Facing 1 stone, you lose. There are 4 stones. How many do you take?
    id: from-4
    with: {N: 4}
    of: winning moves
    watch: none
    hints:
      - Leave a losing position.
      - Leave just one stone.
    mistakes:
      - answer: none
        say: 4 lost in the usual game. Here you can leave the other player the last stone.
      - answer: 1
        say: That leaves 3. They take 2, and the last stone is yours.
      - answer: 2
        say: That leaves 2. They take 1, and the last stone is yours.
    questions:
      - asked: why does 1 lose
        reply: You must take that stone, and it is the last.
      - asked: [what does facing mean, what does facing 1 stone mean]
        reply: It means that it is your turn, with that many stones left.
      - asked: [is 4 not losing, why is 4 not losing any more, what should i leave, how do i work it out]
        reply: 4 lost when the last stone won. Now think which pile you would hate to be left with.
  - ask: There are n stones. For which n does the player to move lose?
    id: the-rule
    find: losing
    model: n mod 4 = 1
    hints:
      - 2, 3 and 4 win, by moving to 1. What about 5?
      - They are 1, 5, 9, 13 and so on. What is left when each is divided by 4?
    mistakes:
      - answer: n mod 4 = 0
        say: That was the usual game. Here you win from 4, by taking 3.
      - answer: n mod 4 != 0
        say: That swaps all the old winners. But from 2 you take 1 and win, in both games.
      - answer: n is odd
        say: From 3 you take 2, and leave them the last stone.
      - answer: 1, 5, 9
        say: Those do lose. Now say it for every such n, with `mod`.
    questions:
      - asked: [why is it one more than before, why is it still mod 4]
        reply: >-
          Whoever takes the last stone but one leaves the other player the last. So it is the usual
          game, with one stone set aside.
      - asked: [how do i find the pattern, how do i work it out, do i list the numbers]
        reply: >-
          Go up from 1. A pile wins if taking 1, 2 or 3 leaves a losing one. List the first few that
          lose, and say what they share, using n.
      - asked:
          - how do i write one more than a multiple
          - how do i write a pattern that goes up in steps
          - how do i write 1 5 9 13
        reply: Use a remainder. For example, 3, 13, 23 and so on are the numbers with `n mod 10 = 3`.
  - ask: There are 21 stones, and the other player takes k of them. How many do you take, to leave them another losing number?
    id: pairing
    given: 1 <= k <= 3
    equals: 4 - k
    hints:
      - You want to leave 17.
      - Your two moves should add up to 4.
    mistakes:
      - answer: k
        say: Copying works if they take 2. But 1 and 1 would leave 19.
      - answer: 3 - k
        say: That leaves 18, and they can move to 17 themselves.
    words:
      (what[ever]|how many|number|amount) they (took|take|picked): k
      (whatever|enough to) make[s] [it] [add] [up] [to] 4: 4 - k
    questions:
      - asked: why should the moves add up to 4
        reply: >-
          Whether they take 1, 2 or 3, you can always make the total 4. No other total is always
          within reach.
      - asked:
          - how can i answer if i do not know k
          - how do i work it out
          - do i answer with k
          - how can i know what they took
        reply: >-
          Try k = 1, 2 and 3, and see what you would take each time. Then write one formula with k
          in it.
      - asked:
          - what are the losing numbers
          - what is another losing number
          - what number should i leave them
          - why 21
        reply: They are 1, 5, 9 and so on, going up in fours. Aim for the next one below 21.
  - play: This time you go second. Beat the computer from 21.
    id: win-one
    with: {N: 21}
    as: Second
    until: win
    hints:
      - Leave 17, then 13, 9, 5 and 1.
      - Make each pair of moves add up to 4.
    questions:
      - asked: [why do i go second, why does the computer go first]
        reply: 21 is a losing number for whoever faces it. So going second lets you win.
      - asked: [what is the trick, what do i aim for, why do i keep losing]
        reply: Look at how many the computer took. Then take enough to leave it a losing number again.
  - prove: Prove who wins. One thing is new. If you face no stones, the other player took the last one, so you have won.
    id: it-works
    theorem: Second wins iff N mod 4 = 1
    model: |
      invariant: n >= 0
      decreasing: n
      losing: n mod 4 = 1
      stuck:
        n = 0
      move:
        n' mod 4 != 1
      reply with k = (n - 1) mod 4:
        1 <= k <= 3
        n' mod 4 = 1
      qed
    allow: [remainders]
    hints:
      - "losing: Use the rule that you found, about `n mod 4`."
      - "stuck: Nobody can move when n is 0. What is `n mod 4` then?"
      - "move: Taking 1, 2 or 3 changes the remainder. So what can `n' mod 4` not be?"
      - "reply: From 6 you take 1, from 7 you take 2, and from 8 you take 3."
      - "reply: Set one stone aside, and take what is left over when the others are put in fours."
    mistakes:
      - answer: k = n mod 4
        say: That was the reply in the usual game. It leaves a multiple of 4, and you want one stone more.
      - answer: k = n mod 4 - 1
        say: That works from 6 and 7, but from 8 it gives -1. Take the 1 away before the `mod`.
      - answer: k = 4 - k
        say: That needs their last move. Here you have only the board to go on, so say it with n.
    questions:
      - asked: [how do i write the reply, why is the reply not n mod 4, what do i put for the reply]
        reply: >-
          `n mod 4` would leave a multiple of 4. Now you want to leave one stone more than that.
      - asked: [why does 0 win now, why is being stuck a win]
        reply: If no stones are left, the other player took the last one, and so they lost.
      - asked: [what do i put for stuck, what do i write in stuck]
        reply: >-
          Say how many stones are left when nobody can move. That player has won, so that pile must
          not be one of your losing ones.
      - asked: [what do i write in move, what do i put for the move part]
        reply: >-
          Start from a losing pile, and take k. Say something about `n' mod 4` that shows that the
          new pile is not losing.
      - asked: [why does second win, what does the theorem mean]
        reply: >-
          Second wins just when the starting pile N is one more than a multiple of 4. First then
          faces a losing number.
      - asked: [what do i put for losing, which boards lose]
        reply: Put the rule that you found, which says for which n the player to move loses.
    twin:
      prove: Now a move takes just 1 or 2, and the last stone still loses. Prove who wins.
      id: it-works-twin
      game: variants/misere-1-or-2.yaml
      theorem: Second wins iff N mod 3 = 1
      allow: [remainders]
      model: |
        invariant: n >= 0
        decreasing: n
        losing: n mod 3 = 1
        stuck:
          n = 0
        move:
          n' = n - k and 1 <= k <= 2
          so n' mod 3 != 1
        reply with k = (n - 1) mod 3:
          1 <= k <= 2
          n' mod 3 = 1
        qed
  - predict: Try the idea on the aliquot game. Now whoever is left with 1 wins. Who wins from 3?
    id: aliquot-3
    game: aliquot-misere
    with: {N: 3}
    of: winner
    watch: none
    hints:
      - Each player has only one move.
      - It goes 3, 2, 1. Who is left with 1?
    mistakes:
      - answer: Second
        say: First leaves 2, so Second has to hand back the 1.
    questions:
      - asked:
          - what is the aliquot game
          - what are the rules again
          - what moves can i do from 3
          - how do i work it out
          - what can i subtract
        reply: >-
          Take turns to subtract a divisor of the number, other than the number itself. From 6 you
          could take 1, 2 or 3. From 3 you can take only 1.
      - asked: [what does left with 1 mean, why does 1 win now]
        reply: >-
          If the number is 1 on your turn, you have no move. In this version, that means that you
          win.
  - predict: With the usual ending, First wins from 2 and loses from 3. Now it is the other way round. Who wins from 9?
    id: aliquot-9
    game: aliquot-misere
    with: {N: 9}
    of: winner
    watch: none
    hints:
      - From 4 you can move to 2, which now loses. So 4 still wins.
      - 5 can only move to 4. Carry on upwards from there.
    mistakes:
      - answer: First
        say: The swap does not last. From 4 upwards, the winners are the same as before.
    questions:
      - asked: [how do i work it out, do i have to do all the numbers]
        reply: >-
          Go up from 1, marking each number. It wins if some move leads to a losing one. You know 1,
          2 and 3 already.
      - asked: [what can i take from 9, what are the moves from 9, what are the divisors of 9]
        reply: You can take 1 or 3, which leaves 8 or 6.
      - asked: [what does the other way round mean, what is the usual ending]
        reply: >-
          Usually the player who is left with 1 loses. Now they win, and so First loses from 2 and
          wins from 3.
      - asked: [why does first lose from 3 normally, why does first usually win from 2]
        reply: >-
          From 3, First can only leave 2. Second then leaves 1, and with the usual ending First has
          lost.
  - table: Here is the misère aliquot game.
    id: aliquot-pattern
    game: aliquot-misere
    with: {N: 1..14}
    questions:
      - asked: [why is the start different, what is the pattern]
        reply: >-
          Look at where Second wins. The new ending upsets the first few numbers, and then a pattern
          settles in.
  - ask: For which n does the player to move lose? You will need to allow for the exceptions.
    id: aliquot-rule
    game: aliquot-misere
    find: losing
    model: n = 2 or (n is odd and n >= 5)
    hints:
      - Most odd numbers lose. Which do not? And which even number does?
      - Write it as `n = ... or (n is odd and n >= ...)`.
    mistakes:
      - answer: n is odd
        say: That is right from 4 upwards. Look at 1, 2 and 3.
    questions:
      - asked: [why are there exceptions, why do only the small numbers change]
        reply: >-
          The new ending turns 1, 2 and 3 round. From 4 you can still reach a losing number, and
          from there the old pattern takes over.
      - asked: [what are exceptions, what does allow for the exceptions mean, how do i work it out]
        reply: >-
          They are the few numbers that do not follow the pattern. Your claim must be right for
          those too.
      - asked: [how do i write except, how do i write apart from, can i use and and or]
        reply: >-
          Use `or` to add a number, and `and` to leave some out. For example, `n = 7 or (n is even
          and n >= 10)`.
