lesson: stones
title: Take 1, 3 or 4
game: take-134
minutes: 20
learnt:
  - Losing positions can repeat in a pattern that you would never guess. Make a table first.
  - A strategy may need a different reply for each kind of position, and together they must cover them all.
words:
  pile|number of stones: n
steps:
  - play: A move takes 1, 3 or 4 stones, but never 2. Whoever takes the last stone wins.
    id: first-game
    with: {N: 14}
    watch: none
    questions:
      - asked: why can i not take 2
        reply: >-
          That is this game's rule. It spoils the pattern that you found before, so you must look
          for a new one.
      - asked: [what if there are 2 left, can i leave 2 stones]
        reply: A pile of 2 is allowed. The player who faces it can take only 1.
      - asked: [does the multiple of 4 trick work, does the old trick still work, can i use the same strategy]
        reply: No. That trick answered 2 with 2, which is not allowed now. Work backwards from 0 again.
  - predict: With 1 to 4 allowed, the multiples of 5 lost. Now 2 is not allowed. Who wins from 5?
    id: from-5
    with: {N: 5}
    of: winner
    watch: none
    reveal: later
    hints:
      - First can leave 4, 2 or 1.
      - What can the player who faces 2 do?
    mistakes:
      - answer: Second
        say: If First takes 3, Second would like to take 2, and may not.
    questions:
      - asked: [how do i work it out, how can i know who wins]
        reply: List what First can leave. For each, see whether Second can win without taking 2.
      - asked: [why did multiples of 5 lose, what does 1 to 4 allowed mean]
        reply: >-
          In the last lesson a move could take 1, 2, 3 or 4. Whatever you took, the other player
          could take the rest of 5.
  - tree: Here is every play from 5.
    id: all-of-5
    with: {N: 5}
    watch: none
    questions:
      - asked: [what does every play mean, why does first win from 5, what does the tree show]
        reply: >-
          The tree shows every way that the game can go from 5. First can take 3 and leave 2. Second
          must then take 1, and First takes the last.
  - ask: >-
      Work backwards. 0 loses. 1, 3 and 4 win, by taking everything. 2 loses, since it can only
      leave 1. 5 wins, by leaving 2. Now there are 6 stones. How many do you take?
    id: from-6
    with: {N: 6}
    of: winning moves
    watch: none
    hints:
      - Leave a losing position.
      - Can you get to 0 or to 2?
    mistakes:
      - answer: 1
        say: That leaves 5, from which the other player wins.
      - answer: 3
        say: That leaves 3, and the other player takes them all.
    questions:
      - asked: why does 2 lose
        reply: From 2 you can take only 1. Then the other player takes the last stone.
      - asked: why does 0 lose
        reply: If you face no stones, the other player has just taken the last one.
      - asked: [what does it can only leave 1 mean, why can 2 only leave 1]
        reply: >-
          With 2 stones, you cannot take 3 or 4, and 2 is not allowed. So you take 1, and 1 is left.
      - asked: [how can a number lose, what does 0 loses mean, what does 5 wins mean]
        reply: >-
          It is short for "the player whose turn it is, with that many stones, loses", if both play
          well. The same goes for wins.
      - asked: [how do i know how many to take, what should i leave, how do i work it out]
        reply: See what taking 1, 3 or 4 would leave. You want to leave a number that loses.
      - asked: [what does taking everything mean, "why do 1, 3 and 4 win"]
        reply: >-
          With 1, 3 or 4 stones, you can take the whole pile in one move, and so you get the last
          stone.
  - ask: What is the next losing position after 2?
    id: next-losing
    equals: 7
    hints:
      - It is the first number from which neither 0 nor 2 can be reached.
      - 6 wins. Where can you go from the number after it?
    mistakes:
      - answer: 5
        say: From 5 you take 3, and leave 2.
      - answer: 9
        say: 9 does lose, but there is one before it.
      - answer: 4
        say: From 4 you take them all.
      - answer: 6
        say: From 6 you take 4, and leave 2.
      - answer: 8
        say: From 8 you can leave a losing position by taking 1.
    questions:
      - asked:
          - how do i find it
          - how do i work it out
          - how do i know if a number is losing
          - how do you know if it is losing
        reply: >-
          Go up one pile at a time, and try taking 1, 3 and 4. A pile loses only if none of those
          leaves a losing pile.
      - asked: [why is it not 4, why is it not every 2]
        reply: From 4 you take them all, and win. The losing piles need not be evenly spaced.
  - table: Work backwards further, and you get this table. Second wins from the losing positions.
    id: pattern
    with: {N: 0..27}
    questions:
      - asked: [how does the computer know who wins, how was the table made]
        reply: >-
          It goes up from 0. A number wins if some move leads to a losing one, and otherwise it
          loses.
      - asked: [what is the pattern, what am i looking for in the table]
        reply: >-
          Write down the numbers where Second wins. Look at the jumps between them, and see when
          those repeat.
  - ask: >-
      There are n stones. For which n does the player to move lose? Write a claim about n.
    id: the-rule
    find: losing
    model: n mod 7 = 0 or n mod 7 = 2
    hints:
      - They are 0, 2, 7, 9, 14, 16, 21 and 23. After how many does the pattern repeat?
      - There are two remainders mod 7. Join them with `or`.
    mistakes:
      - answer: n mod 7 = 0
        say: Those all lose, and so do 2, 9 and 16.
      - answer: n mod 7 = 2
        say: Those all lose, and so do 0, 7 and 14.
    questions:
      - asked: [why does it repeat, why 7, why mod 7]
        reply: >-
          Each result depends only on the four before it. So once four results in a row come round
          again, everything after them does too.
      - asked:
          - how do i write two patterns
          - why are the gaps not the same
          - can i use or
          - there are two patterns how do i write that
          - how do i put both remainders
        reply: You can join two claims with `or`, as in `n mod 10 = 1 or n mod 10 = 4`.
      - asked: [can i see the table again, which numbers lose]
        reply: In the table, Second wins from 0, 2, 7, 9, 14, 16, 21 and 23.
  - ask: You face {N} stones. Give every winning move, or `none`.
    id: replies
    with: {N: 26}
    vary: {N: 15..60}
    of: winning moves
    watch: none
    hints:
      - Work out {N} mod 7.
      - Try taking 1, 3 and 4. Which leave a remainder of 0 or 2?
    questions:
      - asked: [how do i find the winning moves, how do i work it out, how do i know which ones win]
        reply: Try taking 1, 3 and 4 in turn. A move wins if what it leaves fits your rule for losing.
      - asked: [what does none mean, when do i type none]
        reply: Type `none` if no move wins, because the pile is already a losing one.
      - asked: [do i type what i take or what is left, can there be more than one]
        reply: Type how many you take. If several moves win, type them all, with spaces between.
  - play: Beat the computer from 20.
    id: win-one
    with: {N: 20}
    until: win
    watch: n mod 7
    hints:
      - Leave a remainder of 0 or 2.
      - Start by taking 4.
    questions:
      - asked: [what do i aim for, what is the trick, how do i beat it, why do i keep losing]
        reply: >-
          On every turn, leave a pile that fits your rule for losing. Try each of 1, 3 and 4 in your
          head first.
      - asked: [why does it show n mod 7, what is the n mod 7 column for]
        reply: >-
          It is the remainder when the pile is divided by 7. That tells you whether the pile wins or
          loses.
  - prove: >-
      First show that every move from a losing position leaves a winning one. Then give the replies.
      No one formula does that, so the proof lists three.
    id: it-works
    theorem: Second wins iff N mod 7 = 0 or N mod 7 = 2
    allow: [remainders]
    provided: |
      invariant: n >= 0
      decreasing: n
      losing: n mod 7 = 0 or n mod 7 = 2
      move:
        case n mod 7 = 0:
          n' mod 7 = 6 or n' mod 7 = 4 or n' mod 7 = 3
        case n mod 7 = 2:
          n' mod 7 = 1 or ___
      reply with k = ___ when n mod 7 = 1 or n mod 7 = 3
      reply with k = ___ when n mod 7 = 5
      reply with k = 4 when ___
      qed
    model: |
      invariant: n >= 0
      decreasing: n
      losing: n mod 7 = 0 or n mod 7 = 2
      move:
        case n mod 7 = 0:
          n' mod 7 = 6 or n' mod 7 = 4 or n' mod 7 = 3
        case n mod 7 = 2:
          n' mod 7 = 1 or n' mod 7 = 6 or n' mod 7 = 5
      reply with k = 1 when n mod 7 = 1 or n mod 7 = 3
      reply with k = 3 when n mod 7 = 5
      reply with k = 4 when n mod 7 = 4 or n mod 7 = 6
      qed
    hints:
      - Think of 9 stones. Taking 1, 3 or 4 leaves 8, 6 or 5. What are those mod 7?
      - Which one move suits both 8 and 10? It must leave a remainder of 0 or 2.
      - Think of 5 stones, or 12. Which move leaves a remainder of 0 or 2?
      - Remainders 1, 3 and 5 have their replies. Which winning remainders are left? Join them with `or`.
    mistakes:
      - answer: 2
        say: A move takes 1, 3 or 4, but never 2.
      - answer: n' mod 7 = -1 or n' mod 7 = -2
        say: A remainder mod 7 is from 0 to 6. Add 7 to each of those.
      - answer: n mod 7 = 4
        say: That is one of them. What about 6 stones?
    questions:
      - asked: where do 6, 4 and 3 come from
        reply: >-
          Take 1, 3 or 4 from a multiple of 7, such as 14. That leaves 13, 11 or 10, whose
          remainders are 6, 4 and 3.
      - asked: [why three replies, why is one reply not enough]
        reply: >-
          Different remainders need different moves to reach 0 or 2. Between them, the replies must
          cover every winning remainder.
      - asked:
          - why is there a 1 in the second case
          - what goes in the first gap
          - where does n' mod 7 = 1 come from
          - what do i put after the or
        reply: >-
          From a remainder of 2, taking 1 leaves a remainder of 1. The gap wants the remainders
          after taking 3 or 4, written in the same way.
      - asked: [why two cases, what are the cases for]
        reply: >-
          There are two kinds of losing pile, with remainders 0 and 2. Every move from each kind
          must be checked.
      - asked: [how do i find k, what do i put for the reply, what goes after reply with k]
        reply: >-
          Pick a pile with the remainder that the line names. Try taking 1, 3 and 4, and see which
          leaves a remainder of 0 or 2.
      - asked: [what goes after when, what goes in the last gap]
        reply: Name the remainders from which taking 4 is the move, as the lines above do for theirs.
      - asked: what does n' mod 7 mean
        reply: It is the remainder when the pile after the move is divided by 7.
    twin:
      prove: Now a move takes 1 or 4. Prove who wins.
      id: it-works-twin
      game: variants/take-1-or-4.yaml
      theorem: Second wins iff N mod 5 = 0 or N mod 5 = 2
      allow: [remainders]
      provided: |
        invariant: n >= 0
        decreasing: n
        losing: n mod 5 = 0 or n mod 5 = 2
        move:
          case n mod 5 = 0:
            n' mod 5 = 4 or n' mod 5 = 1
          case n mod 5 = 2:
            n' mod 5 = 1 or n' mod 5 = ___
        reply with k = ___ when n mod 5 = 1 or n mod 5 = 3
        reply with k = ___ when n mod 5 = 4
        qed
      model: |
        invariant: n >= 0
        decreasing: n
        losing: n mod 5 = 0 or n mod 5 = 2
        move:
          case n mod 5 = 0:
            n' mod 5 = 4 or n' mod 5 = 1
          case n mod 5 = 2:
            n' mod 5 = 1 or n' mod 5 = 3
        reply with k = 1 when n mod 5 = 1 or n mod 5 = 3
        reply with k = 4 when n mod 5 = 4
        qed
  - predict: Change the rule. Now a move takes 1, 3 or 5. Work backwards on paper. Who wins from {N}?
    id: odd-guess
    game: variants/take-135.yaml
    with: {N: 20}
    vary: {N: 11..40}
    of: winner
    watch: none
    hints:
      - 0 loses and 1 wins. What about 2, 3 and 4?
      - Look at whether the pile is odd or even, before and after each move.
    questions:
      - asked: [how do i work it out, is it still mod 7, is it the same pattern, do i need paper]
        reply: >-
          New moves make a new pattern. Write 0 to 8, and mark 0 as losing. A number wins if taking
          1, 3 or 5 reaches a losing one.
  - prove: >-
      Prove who wins the new game, from every start.
    id: odd-takes
    game: variants/take-135.yaml
    theorem: First wins iff N is odd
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
    hints:
      - "losing: First wins when N is odd. So which positions lose?"
      - "stuck: How many stones are left when a player cannot move? Is that one of your losing positions?"
      - "move: What do 1, 3 and 5 have in common? Say it about k."
      - "reply: From an odd pile any move will do, so choose one that is always allowed."
    mistakes:
      - answer: n is odd
        say: Those are the winning positions. Name the ones where the player to move loses.
      - answer: k = 5
        say: That is not allowed when only 1 or 3 stones are left.
    questions:
      - asked: [why does it not matter what i take, why does odd win]
        reply: See what 1, 3 and 5 have in common, and what that does to the pile.
      - asked: [what reply do i use, what do i put for the reply]
        reply: >-
          Choose a number of stones that can be taken from every winning pile, even the smallest.
          Type it as `k =` and the number.
      - asked: [what do i write for move, what do i put in the move part]
        reply: Start from a losing pile. Say what kind of number k is, and then what kind `n'` must be.
      - asked: [what do i put for losing, what does from every start mean, what are the losing ones]
        reply: >-
          The theorem covers every starting pile N, and says when First wins. The other piles lose.
          Describe them using n.
      - asked: what do i put for stuck
        reply: Say how many stones are left when a player has no move.
    twin:
      prove: Now a move takes 1 or 3, and whoever takes the last stone loses. Prove who wins.
      id: odd-takes-twin
      game: variants/misere-1-or-3.yaml
      theorem: First wins iff N is even
      model: |
        invariant: n >= 0
        decreasing: n
        losing: n is odd
        stuck:
          n = 0
        move:
          k is odd
          so n' is even
        reply with k = 1:
          n' is odd
        qed
