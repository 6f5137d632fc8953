lesson: backwards
title: Working backwards
game: take-123
minutes: 20
learnt:
  - Start from the end. A position wins if some move leads to a losing one, and loses if every move leads to a winning one.
  - To prove a strategy, name the losing positions, show that no move joins two of them, and give a reply from all the others.
words:
  pile|number of stones: n
steps:
  - play: There are 12 stones. A move takes 1, 2 or 3, and whoever takes the last stone wins. Type how many you take.
    id: first-game
    with: {N: 12}
    watch: none
    explain: The computer has a secret. You can find it by starting from the end of the game.
    questions:
      - asked: [why work backwards, why start from the end]
        reply: >-
          With few stones you can see who wins. Each bigger pile leads to smaller ones, which you
          have settled already.
      - asked: [how does the computer always win, what is the secret]
        reply: Watch how many stones it leaves you each time. The next steps work out why.
        later: It leaves you a multiple of 4 whenever it can.
      - asked: [can i go second, can the computer go first]
        reply: Here you go first. Later you will get a start from which you can win.
      - asked: [can i pass, can i take 0, can i take none, do i have to take one, do i have to take a stone]
        reply: No. You must take 1, 2 or 3 stones.
  - ask: The start is hard to think about, but the end is easy. There are 3 stones, and it is your turn. How many do you take?
    id: from-3
    with: {N: 3}
    of: winning moves
    watch: none
    hints:
      - Whoever takes the last stone wins.
      - You may take as many as three.
    mistakes:
      - answer: 1
        say: Then the other player takes the last two.
      - answer: 2
        say: Then the other player takes the last one.
    explain: Whoever faces 1, 2 or 3 stones can win. Call those winning positions.
    questions:
      - asked: [can i take all of them, am i allowed to take the last stone]
        reply: You may take 1, 2 or 3, even if that empties the pile.
      - asked: [why start with 3, why is the end easy, why only 3 stones]
        reply: >-
          With so few stones, you can see every way that the game could go. Bigger piles build on
          that.
  - predict: There are 4 stones. Who wins, First or Second?
    id: from-4
    with: {N: 4}
    of: winner
    watch: none
    hints:
      - First can leave 3, 2 or 1.
      - Would First like the other player to face any of those?
    mistakes:
      - answer: First
        say: Whatever First takes, Second can take the rest.
      - answer: it depends
        say: Suppose that both play as well as they can. Then it is settled from the start.
    explain: Every move from 4 hands the other player a winning position. So 4 is a losing position.
    questions:
      - asked: [why is 4 losing, why does 4 lose]
        reply: See where each move from 4 leads, and who wins from there.
        later: From 4 you must leave 3, 2 or 1. The other player can take all of any of those, and win.
      - asked: [what if they make a mistake, what if the other player plays badly]
        reply: >-
          Then anything can happen. We ask who can make sure of winning, whatever the other player
          does.
      - asked: [how can i know who wins, how do i work it out, why can first not win]
        reply: Try each move that First has. After each, ask whether Second can win.
      - asked: [how can a number lose, what does facing mean, what does it mean to face a number]
        reply: >-
          To face a number is to have that many stones on your turn. It loses if the other player
          can then win, whatever you do.
      - asked: [am i first, does first mean me, who are first and second]
        reply: >-
          First is whoever moves first from this pile, and Second is the other player. You are only
          saying which of them can win.
  - ask: There are 6 stones, and it is your turn. How many do you take?
    id: from-6
    with: {N: 6}
    of: winning moves
    watch: none
    hints:
      - Leave the other player a losing position.
      - You know one losing position.
    mistakes:
      - answer: 3
        say: That leaves 3, and the other player takes them all.
      - answer: 1
        say: That leaves 5. The other player takes 1, and you face 4.
    questions:
      - asked: [why do i want a losing position, who is it losing for]
        reply: >-
          A position is losing for the player whose turn it is. So you want to hand one to the other
          player.
      - asked: why not take as many as i can
        reply: Taking many is no help in itself. What matters is the number that you leave.
      - asked: [how do i work it out, what should i leave, how do i know how many to take, how do i choose]
        reply: List what each move leaves. Is one of those a pile that you would hate to face?
      - asked: [why would i want to leave 4, why is 4 good to leave]
        reply: Whoever faces 4 stones must leave 1, 2 or 3, and the other player takes them all.
  - ask: So 5, 6 and 7 all win, by moving to 4. What is the next losing position?
    id: next-losing
    equals: 8
    hints:
      - It is the first number from which 4 is out of reach.
      - Its moves lead to 7, 6 and 5.
    mistakes:
      - answer: 7
        say: From 7 you can take 3 and leave 4.
      - answer: 12
        say: 12 does lose, but there is one before it.
    questions:
      - asked: [how do i find the next losing position, do i go up or down, how do i work it out]
        reply: Go up, one pile at a time. A pile loses if all three of its moves lead to piles that win.
      - asked: [what does moving to 4 mean, "why do 5, 6 and 7 win"]
        reply: It means taking enough to leave 4 stones. The other player then faces 4, and loses.
  - ask: >-
      Keep going. There are n stones. For which n does the player to move lose? Write a claim about
      n.
    id: the-rule
    find: losing
    model: n mod 4 = 0
    hints:
      - So far you have 4 and 8. With 0 stones, you have already lost.
      - Use `mod`, or `divides`.
    mistakes:
      - answer: n mod 3 = 0
        say: 3 is the most that you can take. But with 3 stones, you win.
      - answer: n is even
        say: With 2 stones you take both and win.
      - answer: n = 4 or n = 8
        say: Those two lose, but the pattern goes on for ever. What do they have in common?
    questions:
      - asked: [why is 0 a losing position, what happens with 0 stones]
        reply: If you face no stones, the other player has just taken the last one, and has won.
      - asked: [why 4, why every 4, why multiples of 4]
        reply: See what your move and the next one can be made to add up to.
        later: >-
          Whether they take 1, 2 or 3, you can take the rest of 4. So you can go down in fours, all
          the way to 0.
      - asked: [what does the player to move mean, who is the player to move]
        reply: It is whoever's turn it is.
      - asked:
          - what is a claim about n
          - do i list the numbers
          - how do i write the pattern
          - how do i work it out
        reply: >-
          Say what all the losing numbers have in common, using n. Claims look like `n is odd`, or
          `n mod 10 = 3`.
  - play: Beat the computer from 18.
    id: win-one
    with: {N: 18}
    until: win
    hints:
      - Always leave a multiple of 4.
      - Start by taking 2.
    questions:
      - asked: [what is the trick, what do i aim for, how do i beat it, why do i keep losing]
        reply: >-
          Leave the computer one of the losing positions that you found, on every turn. After one
          slip, it can do that to you.
      - asked: [can i restart, i messed up can i start again, can i take back a move]
        reply: "`undo` takes back a move, and `again` starts the game afresh."
  - ask: You face n stones, and n is not a multiple of 4. How many do you take? Answer in terms of n.
    id: the-reply
    given: n >= 1 and n mod 4 != 0
    equals: n mod 4
    hints:
      - From 18 you took 2. From 13 you would take 1.
      - Take what is left over when the stones are put in fours.
    mistakes:
      - answer: n - 4
        say: That works for 5, 6 and 7. But from 18 you cannot take 14.
      - answer: 4 - n mod 4
        say: That is how far it is up to the next multiple of 4. You are going down.
    words:
      enough to (get to|leave|make) a multiple of 4: n mod 4
      (what|how much|however much) it is (over|above|more than) a multiple of 4: n mod 4
    questions:
      - asked: [what if n is a multiple of 4, why must n not be a multiple of 4]
        reply: Then no move is sure to win. You can only take some, and hope for a slip.
      - asked: [how can i take n, how do i know without the number, how do i work it out]
        reply: >-
          Try 13, 14 and 15 stones, and see how many you would take from each. Then write one
          formula with n in it that gives all three.
      - asked: what does not a multiple of 4 mean
        reply: n is not in the 4 times table. So some stones are left over when they are put in fours.
  - prove: >-
      Prove that the strategy works for every start N. The proof names the `losing` positions. It
      shows that a player who is `stuck` is on one, that every `move` from one hands over a winning
      position, and that all the others have a `reply`. A move takes k stones.
    id: it-works
    theorem: First wins iff N mod 4 != 0
    provided: |
      invariant: n >= 0
      decreasing: n
      losing: ___
      stuck:
        n = ___
      move:
        n' mod 4 = 4 - k
        so n' mod 4 != 0
      reply with k = ___:
        1 <= k <= 3
        n' mod 4 = ___
      qed
    model: |
      invariant: n >= 0
      decreasing: n
      losing: n mod 4 = 0
      stuck:
        n = 0
      move:
        n' mod 4 = 4 - k
        so n' mod 4 != 0
      reply with k = n mod 4:
        1 <= k <= 3
        n' mod 4 = 0
      qed
    hints:
      - "losing: Which positions lose? You wrote that as a claim about n."
      - "stuck: How many stones are left when a player cannot move?"
      - "reply: Take what is left over when the stones are put in fours. Then nothing is left over."
    mistakes:
      - answer: n mod 4 != 0
        say: Those are the winning positions. Name the ones where the player to move loses.
      - answer: n - 4
        say: From 18 that would take 14. Take only what is left over.
    questions:
      - asked: [why 4 - k, where does 4 - k come from]
        reply: >-
          Taking k from a multiple of 4 breaks into one group of four, and leaves 4 - k of it. From
          12, taking 1 leaves 8 + 3.
      - asked: why must k be between 1 and 3
        reply: The rules let you take 1, 2 or 3. A reply is no use unless it is allowed.
      - asked: [what is the difference between N and n, why is there a capital N, why big N and little n]
        reply: >-
          N is the number of stones at the start. n is the number now, and `n'` is the number after
          a move.
      - asked: [what does hands over mean, why do we need the move part]
        reply: >-
          It means leaving that pile for the other player. `move` shows that a player on a losing
          pile can only leave a winning one.
      - asked: what does 1 <= k <= 3 mean
        reply: k is 1, 2 or 3, so the reply is a move that the rules allow.
      - asked: [what goes after reply with k, what do i put for the reply]
        reply: >-
          Put how many stones you take from a winning pile, as a formula in n. You found one just
          before this proof.
      - asked: [what do i put for stuck, when is a player stuck]
        reply: A player is stuck when they have no move. How many stones are left then?
      - asked: [what does the theorem mean, what does N mod 4 != 0 mean]
        reply: First wins when the starting pile is not a multiple of 4, and loses when it is.
      - asked: [what do i put for losing, what goes in the first gap, what goes after losing]
        reply: Put the rule that you found, which says for which n the player to move loses.
      - asked: [why does stuck matter, why do we need stuck]
        reply: >-
          A player with no move has lost. So we check that such a pile is one of those that we call
          losing.
    lead-up:
      - choose: >-
          Before the proof, check its key step. You face a multiple of 4, and take k stones,
          where k is 1, 2 or 3. What is the remainder, mod 4, of what you leave?
        id: no-escape
        options:
          - Always 0
          - The same as k
          - 4 - k
        answer: 4 - k
        hints:
          - Take 1 from 12. Then take 3 from 12.
        explain: >-
          That is never 0. So from a losing position, every move hands over a winning one. The
          proof says this under `move:`, and next time you will write that part yourself.
        paraphrases:
          c: 4 (minus|take away|take|subtract) k|k less than 4
        questions:
          - asked:
              - how do i work out the remainder with k
              - what does what you leave mean
              - how do i work it out
            reply: >-
              You leave the stones that are still in the pile. Start from 12, and try k = 1, 2 and
              3. Divide what is left by 4, and compare the remainder with k.
      - choose: >-
          The proof begins with two lines. `invariant: n >= 0` says that the pile never goes below 0.
          `decreasing: n` says that every move makes it smaller. What do they show together?
        id: meet-ending
        options:
          - The game comes to an end.
          - First always wins.
          - Every move takes one stone.
        answer: The game comes to an end.
        hints:
          - Can a whole number keep getting smaller, and never go below 0?
        paraphrases:
          a: (cannot|not) (go on|last) (forever|for ever)|run[s] out|it (ends|stops|finishes)
        questions:
          - asked: [why can it not go below 0, why is n >= 0, why can n not be negative]
            reply: You cannot take more stones than there are.
          - asked: [what does together mean, what do the two lines show]
            reply: >-
              Use both facts at once. Picture a pile that shrinks on every turn, and cannot go below
              0.
    twin:
      prove: Now a move takes just 1 or 2. Prove who wins.
      id: it-works-twin
      game: variants/take-1-or-2.yaml
      theorem: First wins iff N mod 3 != 0
      provided: |
        invariant: n >= 0
        decreasing: n
        losing: ___
        stuck:
          n = ___
        move:
          n' mod 3 = 3 - k
          so n' mod 3 != 0
        reply with k = ___:
          1 <= k <= 2
          n' mod 3 = ___
        qed
      model: |
        invariant: n >= 0
        decreasing: n
        losing: n mod 3 = 0
        stuck:
          n = 0
        move:
          n' mod 3 = 3 - k
          so n' mod 3 != 0
        reply with k = n mod 3:
          1 <= k <= 2
          n' mod 3 = 0
        qed
  - predict: Change the rule. Now a move takes 1, 2, 3 or 4. Who wins from {N}?
    id: up-to-four
    game: variants/take-1-to-4.yaml
    with: {N: 20}
    vary: {N: 11..40}
    of: winner
    watch: none
    hints:
      - Work backwards. What is the first position from which you cannot take everything?
      - The losing positions are now the multiples of something else.
    questions:
      - asked: [why does the pattern change, is it still multiples of 4]
        reply: Now you can take 4 stones at once, so 4 wins. Work backwards again from 0.
      - asked: [how do i work it out, what is different now, do i have to play it all]
        reply: >-
          You may now take 4 as well. Mark 0 as losing, and go up. A pile wins if some move reaches
          a losing one. Look for the pattern.
  - prove: Prove who wins the new game. You will be asked for each part.
    id: works-again
    game: variants/take-1-to-4.yaml
    theorem: First wins iff N mod 5 != 0
    model: |
      invariant: n >= 0
      decreasing: n
      losing: n mod 5 = 0
      stuck:
        n = 0
      move:
        n' mod 5 = 5 - k
        so n' mod 5 != 0
      reply with k = n mod 5:
        1 <= k <= 4
        n' mod 5 = 0
      qed
    hints:
      - "losing: First wins unless N is a multiple of 5. So which positions lose?"
      - "stuck: How many stones are left when a player cannot move?"
      - "move: n is a multiple of 5, and k is from 1 to 4. What is `n' mod 5`?"
      - "reply: Before, you took `n mod 4`. What leaves a multiple of 5?"
    mistakes:
      - answer: n mod 4 = 0
        say: That was the old game. Now you can take all 4.
      - answer: n mod 5 != 0
        say: Those are the winning positions. Name the ones where the player to move loses.
    questions:
      - asked: [why mod 5, why 5, where does the 5 come from]
        reply: Whether they take 1, 2, 3 or 4, you can take the rest of 5.
      - asked: [what do i put for move, what do i write in the move part, what do i type for the move bit]
        reply: >-
          Start from a losing pile, and take k stones. Say what the remainder of `n'` is, and so why
          `n'` is not losing.
      - asked: [what do i put for the reply, how do i write the reply]
        reply: >-
          Say how many to take from a winning pile, as `k =` and a formula in n. It must leave a
          losing pile.
      - asked: [what were the parts, what did the last proof look like]
        reply: >-
          It named the `losing` piles, and checked the `stuck` one. `move` showed that a losing pile
          leads only to winning ones, and `reply` gave the move from a winning pile.
      - asked: [what do i put for losing, which boards lose]
        reply: The theorem says when First wins. The other piles lose. Describe them using n.
      - asked: what do i put for stuck
        reply: Say how many stones are left when a player has no move.
    twin:
      prove: Now a move takes up to 5. Prove who wins.
      id: works-again-twin
      game: variants/take-1-to-5.yaml
      theorem: First wins iff N mod 6 != 0
      model: |
        invariant: n >= 0
        decreasing: n
        losing: n mod 6 = 0
        stuck:
          n = 0
        move:
          n' mod 6 = 6 - k
          so n' mod 6 != 0
        reply with k = n mod 6:
          1 <= k <= 5
          n' mod 6 = 0
        qed
