lesson: mirror
title: The mirror
game: nim-2
minutes: 15
learnt:
  - If you can make a position balanced, you can copy every move, and so you never run out first.
  - A mirror strategy works only if the other player cannot keep the balance themselves.
steps:
  - play: >-
      There are two piles, a and b. A move takes as many stones as you like from one pile, and whoever
      takes the last stone wins. Type a move like `left 2` or `right 5`.
    id: first-game
    with: {A: 5, B: 5}
    watch: none
  - reflect: Look at the computer's moves beside yours. What was it doing?
    id: what-was-it
  - predict: The piles are 6 and 2, which add up to an even number, as 5 and 5 did. Who wins?
    id: six-two
    with: {A: 6, B: 2}
    of: winner
    watch: none
    hints:
      - The computer won by facing you with a special kind of position.
      - Can First make the piles equal?
    mistakes:
      - answer: Second
        say: The total is not what matters. First can take 4, and leave 2 and 2.
  - ask: For which a and b does the player to move lose?
    id: the-rule
    find: losing
    model: a = b
    hints:
      - 0 and 0 loses. So do 1 and 1, and 5 and 5.
      - When can the other player copy whatever you do?
    mistakes:
      - answer: a + b is even
        say: From 2 and 0 you take both stones and win.
  - ask: The piles are {A} and {B}. What is the winning move?
    id: the-move
    with: {A: 10, B: 7}
    vary: {A: 10..20, B: 2..9}
    of: winning moves
    watch: none
    hints:
      - Make the piles equal.
      - Type `left`, and then the difference between the piles.
  - play: Beat the computer.
    id: win-one
    with: {A: 4, B: 9}
    until: win
    hints:
      - Make the piles equal, and keep them so.
      - Start with `right 5`.
  - prove: Prove that the mirror works. You need one reply for when a is bigger, and one for when b is.
    id: it-works
    theorem: First wins iff A != B
    provided: |
      invariant: a >= 0 and b >= 0
      decreasing: ___
      losing: ___
      move left:
        ___
      move right:
        ___
      reply left with k = ___ when a > b
      reply right with k = ___ when ___
      qed
    model: |
      invariant: a >= 0 and b >= 0
      decreasing: a + b
      losing: a = b
      move left:
        a' < b'
      move right:
        b' < a'
      reply left with k = a - b when a > b
      reply right with k = b - a when a < b
      qed
    hints:
      - "decreasing: Neither pile goes down at every move. What does?"
      - "move: The piles were equal. Which is smaller now, `a'` or `b'`?"
      - "reply: Take the difference from the bigger pile."
  - predict: Change the rule. You may also take the same number from both piles at once. Who wins from 5 and 5?
    id: both
    game: wythoff
    with: {A: 5, B: 5}
    of: winner
    watch: none
    hints:
      - Look at what the new kind of move can do here.
      - Could First take everything?
    mistakes:
      - answer: Second
        say: The mirror has cracked. First takes 5 from both piles.
  - recheck: Here is your proof against the new rules.
    id: broken-line
    proof: it-works
    game: wythoff
  - ask: This is Wythoff's game. Work backwards to find its first losing position after 0 and 0. Type a and b.
    id: first-losing
    game: none
    such-that: (a = 1 and b = 2) or (a = 2 and b = 1)
    model: 1 2
    hints:
      - Equal piles win now, and so does any position with an empty pile.
      - Try the smallest piles that are neither equal nor empty.
    mistakes:
      - answer: 1 1
        say: From there you take 1 from both, and win.
    explain: The rest follow a pattern with the golden ratio in it. To see it, try `table wythoff A=0..15 B=0..15`.
