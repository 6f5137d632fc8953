lesson: chocolate
title: Breaking chocolate
game: chocolate
minutes: 15
learnt:
  - A whole number that goes down at every move, and cannot go below 0, shows that a game must end.
  - If it goes down by exactly 1, it counts the moves that are left, and so tells you who moves last.
steps:
  - play: >-
      A bar of chocolate has 7 squares in a row. A move breaks one piece in two, and whoever cannot
      move loses. The board shows the size of each piece. To break 3 squares off a piece of 7, type
      `7 3`.
    id: first-game
    with: {N: 7}
    watch: none
    questions:
      - asked: [can i break two pieces at once, can i stack the pieces]
        reply: No. A move breaks just one piece, into two.
      - asked: [what do the numbers mean, what does 7 3 mean, why do i type two numbers]
        reply: >-
          Each number on the board is a piece with that many squares. Type the size of a piece, and
          then how many squares to break off. `7 3` leaves a 3 and a 4.
      - asked: [what counts as a break, what is a break, what is a piece, do the breaks have to be straight]
        reply: >-
          A break snaps one piece in two, along a line between squares. A piece is any squares that
          are still joined.
      - asked:
          - when does the game end
          - when can you not move
          - can i break a 1
          - can i break a single square
          - how do you lose
          - how does someone win
        reply: >-
          A single square cannot be broken. So the game ends when every piece is a 1, and the player
          whose turn it is loses.
  - predict: A bar has 6 squares. You break it as cleverly as you can, into single squares. What is the smallest number of breaks?
    id: fewest
    with: {N: 6}
    of: finally moves
    watch: none
    hints:
      - Try halving it first. Then try taking off one square at a time.
      - You may break only one piece at a time.
    mistakes:
      - answer: 3
        say: Halving feels quicker. But each half then needs breaks of its own.
      - answer: 6
        say: There are 6 pieces at the end, but the last break makes two of them.
    explain: The clumsiest way takes no longer than the cleverest. Why should that be?
    questions:
      - asked: [why is halving not quicker, why does it always take the same number of breaks]
        reply: Count the pieces after each break.
        later: Every break makes just one more piece, wherever you make it.
      - asked: [is the bar in a row, what shape is the bar, is it 2 by 3]
        reply: It is one row of squares, as in the game.
      - asked:
          - what does cleverly mean
          - what is the clever way
          - what are single squares
          - how do i work it out
          - can i snap it in half first
          - what does smallest number of breaks mean
        reply: >-
          Try to use as few breaks as you can, until every square is a piece by itself. Draw the
          bar, and try two different ways.
  - demo: Watch the number of pieces, `count`, and the number of squares, `sum`.
    id: watch-it
    with: {N: 6}
    moves: [6 3, 3 1, 3 2, 2 1, 2 1]
    watch: sum, count
    questions:
      - asked: [why does count go up, why does the count go up by 1]
        reply: A break turns one piece into two, so there is one more piece than before.
      - asked: [why does sum stay 6, why does the sum stay the same]
        reply: Breaking makes no chocolate, and eats none. All the squares are still there.
  - ask: A bar has N squares. How many breaks does it take?
    id: breaks
    given: N >= 1
    equals: N - 1
    hints:
      - You start with 1 piece. How many are there at the end?
      - Each break makes one more piece, and you must get from 1 up to N.
    mistakes:
      - answer: N
        say: There are N pieces at the end, but you had one before you started.
      - answer: N/2
        say: Try a bar of 6. That took 5 breaks.
    words:
      (number of|how many) squares [there (is|are)]|squares: N
    questions:
      - asked: [why one less, why minus 1]
        reply: Think how many pieces you have before any break at all.
      - asked:
          - how can i know if i do not know N
          - how do i work it out
          - do i answer with a letter
          - what do i write if i do not have the number
        reply: >-
          Answer with a formula that has N in it. Count the breaks for bars of 2, 3 and 6, and see
          how each compares with N.
      - asked: [does it matter how i break it, does it matter where i break]
        reply: No. Wherever you break a piece, you get just one more piece.
  - ask: Use `sum` and `count` to write the number of breaks still to come. It should go down at every move, and never be negative.
    id: find-it
    words:
      (number of|how many) pieces|pieces: count
      (total|number of|how many) squares|squares: sum
    find: decreasing
    given: "all(v: v >= 1)"
    model: sum - count
    hints:
      - At the end there are as many pieces as squares.
      - How many more pieces are still to be made?
    mistakes:
      - answer: count
        say: That goes up. What is it climbing towards?
      - answer: count - sum
        say: That is the wrong way round. It starts below 0, and goes up.
      - answer: sum
        say: No chocolate is eaten, so that stays the same.
    questions:
      - asked: [why does it need to go down, why can i not use count, why do we need a countdown]
        reply: >-
          We want a number that runs out, like a countdown. `count` goes up, so see how far it still
          has to go.
      - asked:
          - what does still to come mean
          - what are the breaks still to come
          - how do i work out the breaks left
          - how do i make it go down
          - how do i work it out
        reply: >-
          They are the breaks that are needed from now until the end. The board 1 2 3 has sum 6 and
          count 3, and needs 3 more. Try another board, and compare.
      - asked: [do i use numbers or words, how do i use sum and count, how do i write it]
        reply: >-
          Type a formula with the words `sum` and `count` in it, as if they were letters. `sum` is
          the number of squares, and `count` is the number of pieces.
      - asked: [why never negative, why can it not be negative, why does negative matter]
        reply: Think of a countdown, and what makes it stop.
        later: A countdown stops because it reaches 0. If it could go below 0, it might go on for ever.
  - choose: A whole number goes down at every move. Why must we also know that it is never negative?
    id: why-floor
    options:
      - Because negative numbers are not whole numbers.
      - We need not. Going down is enough.
      - Otherwise it could go on down for ever.
    answer: Otherwise it could go on down for ever.
    hints:
      - Think of a game in which the only move is to subtract 1, with no other rule.
      - 2, 1, 0, -1, -2. When does that stop?
    mistakes:
      - answer: We need not. Going down is enough.
        say: 2, 1, 0, -1, -2 goes down at every step, and never stops.
      - answer: Because negative numbers are not whole numbers.
        say: Here -1 and -2 count as whole numbers too. What could happen once they are allowed?
    paraphrases:
      c: >
        (keep[s]|carry on) going [down] |
        (never|not) (stop[s]|end[s]|finish[es]) |
        it (has to|must|will) (stop|end|finish) |
        it (stops|ends) |
        no (bottom|floor|end)
    questions:
      - asked: why must it be a whole number
        reply: Fractions can go down for ever and stay above 0, as 1/2, 1/4, 1/8 and so on do.
      - asked: [how can you have negative chocolate, which number goes down, is this about the chocolate]
        reply: >-
          This is about any game, and any number that goes down at every move. In our game, it was
          the breaks still to come.
  - prove: >-
      Prove that the game ends, with every piece a single square. `decreasing` names the number that
      goes down. `all(v: v >= 1)` says that every piece v has at least one square, which is why
      `sum >= count`.
    id: it-ends
    theorem: "finally all(v: v = 1)"
    provided: |
      invariant: all(v: v >= 1)
      decreasing: ___
      move:
        sum >= count
        sum' = ___
        count' = ___
      qed
    model: |
      invariant: all(v: v >= 1)
      decreasing: sum - count
      move:
        sum >= count
        sum' = sum
        count' = count + 1
      qed
    hints:
      - Use the number of breaks still to come.
      - Does a break make any new chocolate? Write the new sum using the old one.
      - A break turns one piece into two. Write the new count using the old one.
    mistakes:
      - answer: count
        say: A break makes one more piece, so the count goes up.
      - answer: count + 2
        say: Two pieces arrive, but the one that you broke has gone.
    questions:
      - asked: why is sum >= count
        reply: Each piece has at least one square. So there are at least as many squares as pieces.
      - asked: why does the sum not change
        reply: Breaking a piece makes no chocolate, and eats none.
      - asked: [what goes in the gap, what do i put for decreasing, what goes down]
        reply: >-
          `decreasing` wants the countdown that you wrote with `sum` and `count`. The other gaps
          want each of those after a break, written using what it was before.
      - asked:
          - what does sum' mean
          - what does count' mean
          - what is the new sum
          - what is the new count
          - what do i write for sum'
          - what do i write for count'
        reply: >-
          `sum'` and `count'` are the numbers of squares and of pieces after a break. Without the
          mark, they are the numbers before it.
      - asked: [why prove it ends, is it not obvious that it ends]
        reply: >-
          Here it is easy to believe. That makes it good practice for games where the end is far
          from obvious.
      - asked: ["what does all(v: v = 1) mean", what does the theorem mean]
        reply: The game comes to an end, and then every piece has size 1.
      - asked: [why count + 1, why does the count go up]
        reply: One piece goes, and two arrive in its place.
    words:
      "[number of] breaks (left|[still] to come)": sum - count
      "[number of] pieces": count
      (total|number of) squares: sum
    lead-up:
      - choose: >-
          The proof will speak of every piece at once. In `all(v: v >= 2)`, v stands for each
          piece in turn. On which board is that true?
        id: meet-all
        options:
          - 1 2 4
          - 2 2 3
          - 1 1 1
        answer: 2 2 3
        hints:
          - Every single number must be at least 2.
        questions:
          - asked: [what does v mean, what is v, what does in turn mean, what does each piece in turn mean]
            reply: >-
              v is the size of one piece. Take the pieces one at a time, and ask of each whether it
              is 2 or more.
    twin:
      prove: >-
        In another game there are n stones, and a move takes k of them, where k is 1, 2 or 3.
        Prove that it ends with none left.
      id: it-ends-twin
      game: take-123
      theorem: finally n = 0
      provided: |
        invariant: n >= 0
        decreasing: ___
        move:
          n' = ___
        qed
      model: |
        invariant: n >= 0
        decreasing: n
        move:
          n' = n - k
        qed
  - predict: A bar has {N} squares, and First breaks first. Who wins?
    id: big-bar
    with: {N: 24}
    vary: {N: 10..30}
    of: winner
    watch: none
    hints:
      - How many breaks will there be?
      - First makes breaks 1, 3, 5 and so on. Whoever makes the last break wins.
    mistakes:
      - answer: it depends
        say: The number of breaks is the same however they play.
    questions:
      - asked:
          - how does the number of breaks tell who wins
          - how do i know who goes last
          - who makes the last break
        reply: >-
          First makes breaks 1, 3, 5 and so on, and Second makes the even ones. Whoever makes the
          last break wins.
      - asked:
          - do i have to play it all
          - how do i work out who wins
          - is there a quick way
          - how do i work it out
        reply: >-
          You need not play. Work out how many breaks the bar takes, and then whose turn the last
          one is.
      - asked: [does it matter how they play, what if they play differently, is there a strategy]
        reply: The number of breaks is the same however they play.
  - prove: "`moves` is the number of moves made so far. Show that there is always one more piece than that."
    id: counts-moves
    theorem: always count = moves + 1
    model: |
      invariant: count = moves + 1
      move:
        count' = count + 1
        moves' = moves + 1
      qed
    hints:
      - "invariant: The theorem can be its own invariant."
      - "move: What does a break do to `count`, and what does it do to `moves`?"
      - "move: Begin with `count' = count + 1`."
    mistakes:
      - answer: count = moves
        say: Before the first move there is already one piece.
      - answer: count + moves
        say: Both go up by 1, so their total goes up by 2. Try the gap between them.
    questions:
      - asked: [why moves + 1, why one more piece than moves, why plus 1]
        reply: There is one piece before any move, and each move makes one more.
      - asked:
          - what invariant do i use
          - how do i start
          - what do i put for the invariant
          - what is the invariant here
        reply: >-
          An invariant is true at the start, and stays true after each move. See whether the theorem
          itself says something like that.
      - asked: [what do i write for the move, what do i put in the move part]
        reply: >-
          Say what one break does to each number in the theorem. Write `count'` using `count`, and
          `moves'` using `moves`.
    words:
      "[number of] pieces": count
      "[number of] breaks": moves
    twin:
      prove: >-
        In the difference game, a move takes two numbers and puts one back. Show that count +
        moves never changes.
      id: counts-moves-twin
      game: difference
      theorem: always count + moves = initial(count + moves)
      model: |
        invariant: count + moves
        move:
          count' = count - 1
          moves' = moves + 1
        qed
  - ask: Change the rule. A move now breaks a piece into three. How many moves turn a bar of 21 squares into single squares?
    id: three-way
    equals: 10
    hints:
      - How many more pieces does one move make?
      - You need 20 more pieces, and each move makes 2 more.
    mistakes:
      - answer: 7
        say: A move turns one piece into three, which is only two more.
      - answer: 20
        say: That was for breaking in two. Now each move makes two more pieces.
    questions:
      - asked: [how do i work it out, how do i break into three]
        reply: You start with one piece, and must end with 21. See how many extra pieces one move makes.
      - asked: [do the pieces have to be equal, must the three pieces be the same size]
        reply: No. The three pieces can be any size.
      - asked: [is that two snaps or one move, does breaking into three count as one move]
        reply: Breaking one piece into three counts as one move.
      - asked: [what if a piece has 2 squares, what if i cannot break it into three]
        reply: >-
          A piece of 2 would be stuck, so avoid making one. You can, by taking off two single
          squares each time.
