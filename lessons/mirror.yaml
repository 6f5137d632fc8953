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
      - asked: [what are a and b, what do a and b mean]
        reply: a is the number of stones in the left pile, and b is the number in the right.
      - asked: [can i take 0, can i pass, can i skip my turn]
        reply: No. You must take at least one stone.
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
    questions:
      - asked: [how do i work it out, how can i know who wins]
        reply: Think which piles the computer kept leaving you. Can First leave piles like that?
      - asked: [why does even matter, does the total matter, why add the piles up]
        reply: It may not matter. It is one guess at why 5 and 5 lost, and this board tests it.
      - asked: [who won 5 and 5, what happened with 5 and 5]
        reply: Second wins from 5 and 5. That was the computer, in your game.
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
      - asked:
          - why does copying work
          - why does the copier win
          - why do equal piles lose
          - why does the second player win
        reply: Think about who can always find a move.
        later: >-
          From equal piles, whatever you take can be taken from the other pile too. So the copier
          always has a move, and takes the last stone.
      - asked:
          - do i give numbers
          - do i list the pairs
          - how do i write the rule
          - what does for which a and b mean
          - how do i work it out
        reply: >-
          Give one rule that fits every losing board, using a and b. A claim looks like `a > b + 3`.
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
      - asked:
          - how do i type it
          - is the number what i take or what i leave
          - what does begin with left or right mean
        reply: Type the side, and then how many you take from it, as in `right 1`.
      - asked: [which pile do i take from, how many should i take, how do i work it out]
        reply: You want to leave a losing board. Which pile has to shrink for that, and by how much?
  - play: Beat the computer.
    id: win-one
    with: {A: 4, B: 9}
    until: win
    hints:
      - Make the piles equal, and keep them so.
      - Your first move should be `right 5`. If you have gone wrong, `undo` goes back.
    questions:
      - asked: [what do i do first, what is the trick, why is the computer copying me, why do i keep losing]
        reply: >-
          Leave the computer a losing board, on every turn. After one slip it can do that to you, so
          use `undo`.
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
      - asked:
          - what do i write under move left
          - what do i put for move right
          - what goes in the move gap
          - what goes in move left
        reply: >-
          The board was a losing one, and one pile has just shrunk. Compare the new piles, `a'` and
          `b'`, to show that it is not losing now.
      - asked: [what does a' mean, what does b' mean]
        reply: "`a'` and `b'` are the left and right piles after the move."
      - asked: [what do i put for decreasing, what goes down every move]
        reply: >-
          A move may take from either pile. Find one number, made from a and b, that falls both
          ways.
      - asked: [what do i put for k, how many do i take in the reply, what is k in the reply]
        reply: Write how many stones to take so as to leave a losing board, using a and b.
      - asked: [what does A != B mean, why capital A and B, what does the theorem mean]
        reply: >-
          A and B are the piles at the start. The theorem says that First wins just when they are
          different.
      - asked: [what does reply left mean, what does reply right mean]
        reply: >-
          `reply left with k = ...` is the move that takes k stones from the left pile. `reply
          right` takes them from the right.
      - asked: [why do we need a >= 0, what is the invariant for]
        reply: It says that no pile is ever negative. So the stones cannot go on down for ever.
      - asked: [what do i put for losing, which boards lose]
        reply: Put the rule that you found, which says for which a and b the player to move loses.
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
    questions:
      - asked:
          - can i take from both piles
          - can i take different amounts from both
          - can i take all of both
          - can i take a whole pile
          - what is the new rule
          - what is the new move
        reply: >-
          Now you may take any number from one pile, or the same number from each pile. There is no
          other limit.
      - asked: [does copying still work, can second still mirror, how do i work it out]
        reply: Copying needs something left to copy. Try the new kind of move, with different numbers.
  - recheck: Then your proof must fail somewhere.
    id: broken-line
    proof: it-works
    game: wythoff
    questions:
      - asked: [why does the proof break, was my proof wrong, why does the mirror not work now]
        reply: >-
          Your proof was right for the old rules. It needed every move to spoil equal piles, and the
          new move keeps them equal.
      - asked: [what does this error mean, what is move both, why did it fail]
        reply: >-
          `both` is the new move, which takes the same number from each pile. It leads from equal
          piles to equal piles, which your proof said could not happen.
      - asked: [do i have to fix it, can the proof be fixed]
        reply: No. With the new move the theorem is false, so nothing could mend it.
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
      - asked: [what are the moves now, what is the new move, what are the rules]
        reply: >-
          Take any number from one pile, or the same number from both. Whoever takes the last stone
          wins.
      - asked: [how do i type two piles, does the order matter, how do i write the answer]
        reply: Type the two sizes with a space between them, in either order.
      - asked: [what does next smallest mean, how do i find the piles that lose, how do i work it out]
        reply: Try small pairs of piles in turn. You want the first from which no move reaches 0 and 0.
      - asked: [why does 0 0 lose, why do empty piles lose]
        reply: If both piles are empty on your turn, the other player has just taken the last stone.
      - asked: [can the piles be equal, can a pile be empty]
        reply: Test them. If you can take every stone in one move, those piles do not lose.
