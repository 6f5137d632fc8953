lesson: chocolate
title: Breaking chocolate
game: chocolate
minutes: 15
learnt:
  - A whole number that goes down at every move, and cannot go below 0, shows that a game must end.
  - If it goes down by exactly 1, it counts the moves that are left, and so tells you who moves last.
steps:
  - play: >-
      A bar of chocolate has 7 squares. A move breaks one piece in two, and whoever cannot move loses.
      Type the size of a piece and how much you break off it, like `7 3`.
    id: first-game
    with: {N: 7}
    watch: none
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
    explain: It takes 5, and so does the clumsiest way.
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
  - ask: Use `sum` and `count` to write the number of breaks still to come. It should go down at every move, and never be negative.
    id: find-it
    find: decreasing
    given: "all(v: v >= 1)"
    model: sum - count
    hints:
      - At the end there are as many pieces as squares.
      - How many more pieces are still to be made?
    mistakes:
      - answer: count
        say: That goes up. What is it climbing towards?
  - choose: A whole number goes down at every move. Why must we also know that it is never negative?
    id: why-floor
    options:
      - Otherwise it could go on down for ever.
      - Because negative numbers are not whole numbers.
      - We need not. Going down is enough.
    answer: Otherwise it could go on down for ever.
    hints:
      - Think of a game in which the only move is to subtract 1, with no other rule.
      - 2, 1, 0, -1, -2. When does that stop?
    mistakes:
      - answer: We need not. Going down is enough.
        say: 2, 1, 0, -1, -2 goes down at every step, and never stops.
  - prove: >-
      Prove that the game ends, with every piece a single square. `decreasing` names the number that
      goes down, and `all(v: v >= 1)` says that every piece has at least one square.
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
      - A break makes no new chocolate, and one new piece.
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
      - The theorem can be its own invariant.
      - What does a break do to `count`, and what does it do to `moves`?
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
