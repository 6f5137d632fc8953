lesson: mirror
title: The mirror
game: nim-2
minutes: 15
learnt:
  - If you can make a position balanced, you can copy every move, and so you never run out first.
  - A mirror strategy works only if the other player cannot keep the balance themselves.
words:
  left pile: a
  right pile: b
  total [number] of stones|all the stones: a + b
steps:
  - play: >-
      The left pile has a stones, and the right pile has b. A move takes as many as you like from one
      pile, and whoever takes the last stone wins. `left 2` takes two from the left pile, and `right 5`
      takes five from the right.
    id: first-game
    with: {A: 5, B: 5}
    watch: none
    questions:
      - asked: [can i take from both piles, can i take a whole pile]
        reply: You take from just one pile in each move. You may take all of it.
      - asked: [why is it called the mirror, what is a mirror strategy]
        reply: Put the computer's moves beside yours, and see.
        later: One player copies each move on the other pile, like a reflection.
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
      - answer: a != b
        say: Those are the boards that you would like to be given. From 3 and 1, you can leave 1 and 1.
      - answer: they are equal
        say: That is the idea. Now say it with the letters a and b.
      - answer: when they are equal
        say: That is the idea. Now say it with the letters a and b.
      - answer: the piles are the same
        say: That is the idea. Now say it with the letters a and b.
    questions:
      - asked: [why does copying work, why does the copier win, why do equal piles lose]
        reply: Think about who can always find a move.
        later: >-
          From equal piles, whatever you take can be taken from the other pile too. So the copier
          always has a move, and takes the last stone.
  - ask: The left pile has {A} stones, and the right pile has {B}. What is the winning move? Begin with `left` or `right`.
    id: the-move
    with: {A: 10, B: 7}
    vary: {A: 10..20, B: 2..9}
    of: winning moves
    watch: none
    hints:
      - Make the piles equal.
      - Type `left`, and then the difference between the piles.
    mistakes:
      - answer: left {A}
        say: Then they take the whole right pile, and win.
      - answer: right {B}
        say: Then they take the whole left pile, and win.
    questions:
      - asked: [can i copy if i go first, what if the piles are not equal]
        reply: Copying needs piles that match. See whether one move can make them match.
  - play: Beat the computer.
    id: win-one
    with: {A: 4, B: 9}
    until: win
    hints:
      - Make the piles equal, and keep them so.
      - Your first move should be `right 5`. If you have gone wrong, `undo` goes back.
  - prove: Prove that the mirror works. First name something that goes down at every move, so that play ends. At the end you need one reply for when a is bigger, and one for when b is.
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
      reply right with k = ___ when a < b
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
      - "losing: On which boards can the other player copy you?"
      - "move: The piles were equal. Which is smaller now, `a'` or `b'`?"
      - "reply: Take the difference from the bigger pile."
    mistakes:
      - answer: a
        say: A `right` move leaves a alone. Count the stones in both piles.
      - answer: a - b
        say: A `right` move makes a - b go up. Count the stones in both piles.
      - answer: a' = b'
        say: The piles were equal before this move, and it takes from only one of them.
    questions:
      - asked: [what does when mean, what is the when for]
        reply: >-
          It says which boards that reply is for. `when a > b` means that the left pile is the
          bigger.
      - asked: [why a + b, why add the piles, why not just a]
        reply: >-
          A move changes only one pile, and it may be either. The number that you name must go down
          both ways.
      - asked: [why two replies, why do we need left and right]
        reply: You must take from the bigger pile, and that may be on either side.
      - asked: why is there no reply when they are equal
        reply: A reply is needed only from the boards that you say will win.
      - asked: [why must we show it ends, why do we need decreasing]
        reply: Always having a move only shows that you never lose. To win, you need the game to finish.
    twin:
      prove: Now the last stone of the left pile may not be taken. Prove who wins.
      id: it-works-twin
      game: variants/nim-leave-one.yaml
      theorem: First wins iff A != B + 1
      provided: |
        invariant: a >= 1 and b >= 0
        decreasing: ___
        losing: ___
        move left:
          ___
        move right:
          ___
        reply left with k = ___ when a > b + 1
        reply right with k = ___ when a < b + 1
        qed
      model: |
        invariant: a >= 1 and b >= 0
        decreasing: a + b
        losing: a = b + 1
        move left:
          a' < b' + 1
        move right:
          b' + 1 < a'
        reply left with k = a - b - 1 when a > b + 1
        reply right with k = b + 1 - a when a < b + 1
        qed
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
  - recheck: Then your proof must fail somewhere.
    id: broken-line
    proof: it-works
    game: wythoff
    questions:
      - asked: [why does the proof break, was my proof wrong, why does the mirror not work now]
        reply: >-
          Your proof was right for the old rules. It needed every move to spoil equal piles, and the
          new move keeps them equal.
  - ask: With that new move, this is Wythoff's game. Piles of 0 and 0 lose. Work backwards to find the next smallest piles that lose.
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
      - answer: 0 0
        say: That is the one that we began with. Find the next.
      - answer: 0 1
        say: From there you take the last stone, and win.
      - answer: 1 0
        say: From there you take the last stone, and win.
      - answer: 2 2
        say: From there you take 2 from both, and win.
      - answer: 3 5
        say: That does lose, but there is a smaller one.
    explain: The rest follow a pattern with the golden ratio in it. To see it, try `table wythoff A=0..15 B=0..15`.
    questions:
      - asked: [what is the golden ratio, who is wythoff]
        reply: >-
          Wythoff was a Dutch mathematician who solved this game in 1907. His answer uses the golden
          ratio, a number near 1.618. You do not need it here.
