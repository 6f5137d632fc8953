lesson: misere
title: Playing to lose
game: misere-21
minutes: 15
learnt:
  - In misère play, whoever makes the last move loses.
  - That does not simply swap the winners. Work backwards again from the new ending.
steps:
  - play: A move takes 1, 2 or 3 stones. But now whoever takes the last stone loses. This is called misère play.
    id: first-game
    with: {N: 13}
    watch: none
  - predict: In the usual game, First wins from 6. Who wins from 6 when the last stone loses?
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
  - ask: There are n stones. For which n does the player to move lose?
    id: the-rule
    find: losing
    model: n mod 4 = 1
    hints:
      - 2, 3 and 4 win, by moving to 1. What about 5?
      - They are 1, 5, 9, 13 and so on.
    mistakes:
      - answer: n mod 4 = 0
        say: That was the usual game. Here you win from 4, by taking 3.
      - answer: n mod 4 != 0
        say: That swaps all the old winners. But from 2 you take 1 and win, in both games.
  - ask: There are 21 stones, and the other player takes k. How many do you take?
    id: pairing
    given: 1 <= k <= 3
    equals: 4 - k
    hints:
      - You want to leave 17.
      - Your two moves should add up to 4.
    mistakes:
      - answer: k
        say: Copying works if they take 2. But 1 and 1 would leave 19.
  - play: This time you go second. Beat the computer from 21.
    id: win-one
    with: {N: 21}
    as: Second
    until: win
    hints:
      - Leave 17, then 13, 9, 5 and 1.
      - Make each pair of moves add up to 4.
  - prove: Prove who wins. A player who faces no stones is stuck, and here that means that they have won.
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
      - Start with the losing positions that you found.
      - "reply: Set one stone aside, and take what is left over when the others are put in fours."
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
  - predict: So 2 and 3 have swapped. Who wins from 9?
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
  - table: Here is the misère aliquot game.
    id: aliquot-pattern
    game: aliquot-misere
    with: {N: 1..14}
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
