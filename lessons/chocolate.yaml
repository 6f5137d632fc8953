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
  - demo: Watch the number of pieces, `count`, and the number of squares, `sum`.
    id: watch-it
    with: {N: 6}
    moves: [6 3, 3 1, 3 2, 2 1, 2 1]
    watch: sum, count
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
      number of squares: N
    questions:
      - asked: [why one less, why minus 1]
        reply: Think how many pieces you have before any break at all.
  - ask: Use `sum` and `count` to write the number of breaks still to come. It should go down at every move, and never be negative.
    id: find-it
    words:
      (number of|how many) pieces|pieces: count
      (total|number of) squares: sum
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
      - asked: [why does it need to go down, why can i not use count]
        reply: >-
          We want a number that runs out, like a countdown. `count` goes up, so see how far it still
          has to go.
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
      - asked: how does the number of breaks tell who wins
        reply: >-
          First makes breaks 1, 3, 5 and so on, and Second makes the even ones. Whoever makes the
          last break wins.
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
      - asked: [why moves + 1, why one more piece than moves]
        reply: There is one piece before any move, and each move makes one more.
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
