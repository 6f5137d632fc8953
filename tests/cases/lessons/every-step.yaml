# Every kind of step, with a marked word in each text that a pupil must not see too soon.
lesson: every-step
title: Every <script>kind</script> of step
game: difference
learnt: [LEARNT-1]
steps:
  - say: "Text stays text: <img src=x onerror=alert(1)> \e[2J &amp;"
    notes: NOTE-1
  - demo: Watch one game.
    with: {N: 5}
    moves: [2 5, 3 3, 1 4, 0 3]
  - play: Play one game.
    id: game
    with: {N: 3}
    explain: EXPLAIN-1
  - predict: The list is 1 to {N}. Who wins?
    id: guess
    with: {N: 5}
    vary: {N: 5..9}
    of: winner
    reveal: later
    explain: EXPLAIN-2
    notes: NOTE-2
  - tree: Here is every game from 1 2 3.
    with: {N: 3}
  - ask: A move takes x and y, with x >= y. By how much does the sum drop?
    id: drop
    given: x >= y
    equals: 2y
    hints: [HINT-1, HINT-2]
    mistakes:
      - answer: 0
        say: MISTAKE-1
    explain: EXPLAIN-3
  - choose: Which of these is even?
    id: pick
    options: [seven, eight]
    answer: eight
  - reflect: What do you notice?
  - table: Here are some starts.
    with: {N: 1..6}
  - walk: Here is a proof.
    id: walk
    theorem: always sum == initial(sum) (mod 2)
    model: |
      invariant: sum mod 2
      move:
        wlog x >= y
        the sum drops by 2y
        so the sum keeps its parity
      qed
  - prove: Now prove it yourself.
    id: proof
    theorem: always sum == initial(sum) (mod 2)
    provided: |
      invariant: sum mod 2
      move:
        ___
      qed
    model: |
      invariant: sum mod 2
      move:
        let x be the bigger one
        the sum drops by x + y - (x - y) = 2y
        2y is even, so the sum keeps its parity
      qed
  - invent: Change what a move puts back.
    id: mine
    model: [put x + y - 1]
  - recheck: Does the proof still hold?
    proof: walk
    game: mine
