lesson: mu-word
title: MU, letter by letter
game: mu-word
minutes: 20
learnt:
  - To see what never changes, ignore most of the board and count one thing.
  - Doubling a number, or taking 3 from it, never turns it into a multiple of 3.
steps:
  - demo: >-
      Start with MI. `add` puts U after a last I. `double` repeats all that follows the M. `swap`
      turns III into U, and `drop` removes UU. For those two, give the place where the letters begin.
    id: rules
    moves: [double, double, add, swap 2]
  - play: Try to make the word MU.
    id: try-it
  - choose: MU has no I in it. Which moves change how many times I appears?
    id: which-moves
    options: ["`add` and `drop`", "`double` and `swap`", All four.]
    answer: "`double` and `swap`"
    hints:
      - Look at each rule. Does it write or remove an I?
      - "`add` and `drop` only write or remove U."
    mistakes:
      - answer: All four.
        say: "`add` needs an I at the end, but it leaves that I where it is."
  - demo: "So watch only the number of I. It is written `count(v: v = I)`, which counts the places whose letter v is I."
    id: watch
    moves: [double, double, double, swap 2, swap 3]
    watch: "count(v: v = I)"
  - ask: The count was 1, 2, 4, 8, 5 and 2. To reach 0 by taking away threes, it must first be a multiple of which number?
    id: multiple
    equals: 3
    hints:
      - Only `swap` lowers the count. By how much?
      - Count up from 0 in steps of that size.
  - ask: A number leaves remainder 2 on dividing by 3. What remainder does its double leave?
    id: doubling
    game: none
    equals: 1
    hints:
      - Try 5, or 8.
      - Twice 5 is 10. What is 10 mod 3?
    mistakes:
      - answer: 4
        say: A remainder on dividing by 3 is 0, 1 or 2. Take one more 3 away.
    explain: Doubling turns remainder 1 into 2, and 2 into 1. It never gives 0.
  - prove: Prove that MU can never be made. Say which remainder the count never has, and what each move does to the count.
    id: no-mu
    theorem: never goal
    provided: |
      invariant: count(v: v = I) mod 3 != ___
      move double:
        count(v: v = I)' = ___
      move swap:
        count(v: v = I) drops by ___
      qed
    model: |
      invariant: count(v: v = I) mod 3 != 0
      move double:
        count(v: v = I)' = 2count(v: v = I)
      move swap:
        count(v: v = I) drops by 3
      qed
    hints:
      - "invariant: MU has no I. What remainder is that?"
      - "move: `double` makes twice as many, and `swap` takes three away."
  - predict: Start from MIII instead. Can you make MU?
    id: other-start
    with: {board: MIII}
    of: winner
    hints:
      - How many times does I appear now?
      - Look for III.
