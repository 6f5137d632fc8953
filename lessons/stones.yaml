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
  - tree: Here is every play from 5.
    id: all-of-5
    with: {N: 5}
    watch: none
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
  - table: Work backwards further, and you get this table. Second wins from the losing positions.
    id: pattern
    with: {N: 0..27}
    questions:
      - asked: [how does the computer know who wins, how was the table made]
        reply: >-
          It goes up from 0. A number wins if some move leads to a losing one, and otherwise it
          loses.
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
  - ask: You face {N} stones. Give every winning move, or `none`.
    id: replies
    with: {N: 26}
    vary: {N: 15..60}
    of: winning moves
    watch: none
    hints:
      - Work out {N} mod 7.
      - Try taking 1, 3 and 4. Which leave a remainder of 0 or 2?
  - play: Beat the computer from 20.
    id: win-one
    with: {N: 20}
    until: win
    watch: n mod 7
    hints:
      - Leave a remainder of 0 or 2.
      - Start by taking 4.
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
      - asked: why does it not matter what i take
        reply: See what 1, 3 and 5 have in common, and what that does to the pile.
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
