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
  - predict: So 1, 2, 3 loses for the player to move, and so does 0, 5, 5. Perhaps the small piles must add up to the big one. Who wins from 1, 3, 4?
    id: not-adding
    with: {A: 1, B: 3, C: 4}
    of: winner
    watch: none
    hints:
      - Can First leave piles that you know will lose?
      - Try taking from the pile of 4.
    explain: First takes 2 from the 4, and leaves 1, 3, 2. So plain adding is not the secret.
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
  - play: Beat the computer. The xor is shown after each move.
    id: win-one
    with: {A: 3, B: 5, C: 7}
    until: win
    hints:
      - Leave an xor of 0 every time.
      - Start with `left 1`. If you have gone wrong, `undo` goes back.
  - walk: >-
      Why could the computer never leave 0 itself? Say that a move changes a pile from a to b, and r is
      the xor of all the other piles. Adding r's bundles twice pairs them off, which is the fact
      `xor_twice`. So if the xor stays the same, the pile has not changed.
    id: must-change
    theorem: xor(r, a) = xor(r, b) implies a = b
    model: |
      a = xor(r, xor(r, a)) by xor_twice
      = xor(r, xor(r, b))
      = b by xor_twice
      qed
  - walk: That fact is called `nim_move`. It shows that every move from an xor of 0 spoils it. The move takes k stones from a pile of a.
    id: spoils-it
    theorem: xor(r, a) = 0 and k >= 1 implies xor(r, a - k) != 0
    model: |
      suppose xor(r, a - k) = 0
        xor(r, a) = xor(r, a - k)
        a = a - k by nim_move
      contradiction
      qed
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
