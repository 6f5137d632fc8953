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
    questions:
      - asked: [what does the number after swap mean, how do i count the places]
        reply: >-
          It is the place where the letters begin, and the M is place 1. So `swap 2` turns MIIII
          into MUI.
      - asked: [what does double do, does the m get doubled]
        reply: It repeats everything after the M. So MIU becomes MIUIU.
  - play: Try to make the word MU.
    id: try-it
    questions:
      - asked: [how do i get rid of the i, how do i lose an i]
        reply: >-
          `swap` turns III into U, so you need three I's in a row. Whether they can all go is the
          puzzle.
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
    paraphrases:
      b: doubling and swapping|swapping and doubling
      c: all of them|every move
  - demo: "So watch only the number of I. It is written `count(v: v = I)`, which counts the places whose letter v is I."
    id: watch
    moves: [double, double, double, swap 2, swap 3]
    watch: "count(v: v = I)"
    questions:
      - asked: [why only count the i, why ignore the u]
        reply: MU has no I in it. If the I's can never all go, it does not matter what the U's do.
  - ask: The count was 1, 2, 4, 8, 5 and 2. To reach 0 by taking away threes, it must first be a multiple of which number?
    id: multiple
    equals: 3
    hints:
      - Only `swap` lowers the count. By how much?
      - Count up from 0 in steps of that size.
    questions:
      - asked: [why can we not get rid of the i, why take away threes]
        reply: Only `swap` removes any I, and it always removes three at once.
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
    questions:
      - asked: why does doubling never give a multiple of 3
        reply: Try a number that leaves 1, and one that leaves 2.
        later: >-
          Twice 1 is 2, and twice 2 is 4, which leaves 1. So only a multiple of 3 doubles to a
          multiple of 3.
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
      - "move: `double` makes twice as many, and `swap` takes three away. The old count is `count(v: v = I)`."
    mistakes:
      - answer: "count(v: v = I) + 2"
        say: "`double` does not add 2. It makes twice as many."
    questions:
      - asked: [why not 0, why does the remainder matter, how does that rule out mu]
        reply: >-
          MU has no I. So if the count can never leave the remainder that MU's does, MU is out of
          reach.
      - asked: [why are add and drop not in the proof, why only two moves]
        reply: They leave the number of I's alone, so the checker needs no lines for them.
    words:
      number of i['s|s]: "count(v: v = I)"
      twice as many: "2count(v: v = I)"
    lead-up:
      - ask: "The mark `'` means after the move. The word is MIUII, and you `double` it. What is `count(v: v = I)'`?"
        id: meet-count
        game: none
        equals: 6
        hints:
          - The new word is MIUIIIUII.
        mistakes:
          - answer: 3
            say: That is the count before the move.
    twin:
      prove: Show that no word ever has exactly six I's.
      id: no-mu-twin
      theorem: "never count(v: v = I) = 6"
      provided: |
        invariant: ___
        move double:
          count(v: v = I)' = ___
        move swap:
          count(v: v = I)' = ___
        qed
      model: |
        invariant: count(v: v = I) mod 3 != 0
        move double:
          count(v: v = I)' = 2count(v: v = I)
        move swap:
          count(v: v = I)' = count(v: v = I) - 3
        qed
  - predict: Start from MIII instead. Can you make MU?
    id: other-start
    with: {board: MIII}
    of: winner
    hints:
      - How many times does I appear now?
      - Look for III.
    questions:
      - asked: [why does the start matter, why does starting with 3 change it]
        reply: The invariant has to be true at the start. If it is not, the proof says nothing.
