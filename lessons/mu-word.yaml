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
      - asked: [what is mu, what is mi, what do the letters stand for, what are m i and u]
        reply: >-
          They stand for nothing. M, I and U are just letters, and a word is any row of them. You
          start with MI, and want MU.
      - asked: [what does swap do, how do i use swap, how does swap work]
        reply: >-
          It turns three I's in a row into one U. Give the place of the first, so `swap 2` turns
          MIIII into MUI.
      - asked: [what does drop do, can i remove a u, how do i get rid of a u]
        reply: >-
          `drop` removes two U's that stand side by side. So `drop 3` turns MIUU into MI. One U
          alone cannot go.
      - asked: [what does add do, why can i not add, what is a last i]
        reply: >-
          `add` puts a U on the end, but only when the word ends in I. So MI becomes MIU.
      - asked: [how do i get a u, how do i make a u]
        reply: >-
          `add` puts a U after a last I, and `swap` turns III into U.
  - play: Try to make the word MU.
    id: try-it
    questions:
      - asked: [how do i get rid of the i, how do i lose an i]
        reply: >-
          `swap` turns III into U, so you need three I's in a row. Whether they can all go is the
          puzzle.
      - asked: [can i go backwards, can i turn u back into iii, can i change i to u]
        reply: >-
          Each rule works one way only, and it takes three I's to make a U. `undo` takes back
          your last move.
      - asked: [why does it keep getting longer, how do i make it shorter]
        reply: >-
          `double` and `add` make the word longer. `swap` and `drop` make it shorter, but they need
          III or UU.
      - asked: [can i use a move twice, can i double twice, do the moves go in order]
        reply: You may use the moves in any order, and as often as you like.
      - asked: [how do i work it out, is there a trick]
        reply: >-
          Just try things for now, and watch what happens to the I's. Type `done` when you have
          tried enough.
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
    questions:
      - asked: [what does how many times i appears mean, how do i work it out]
        reply: Count the letter I in a word, such as MIIIUUI. Try each move on it, and count again.
      - asked: [why look at the i, why does the number of i matter, why not count the u, why not count the us]
        reply: >-
          You start with one I, and MU has none. So you must find a way to bring that count down to
          0.
  - demo: "So watch only the number of I. It is written `count(v: v = I)`, which counts the places whose letter v is I."
    id: watch
    moves: [double, double, double, swap 2, swap 3]
    watch: "count(v: v = I)"
    questions:
      - asked: [why only count the i, why ignore the u]
        reply: MU has no I in it. If the I's can never all go, it does not matter what the U's do.
      - asked: [what is v, what does v = i mean]
        reply: >-
          v stands for the letter in each place, one after another. `v = I` picks the places that
          hold an I.
      - asked: [why did it go from 8 to 5, why does the count go down by 3]
        reply: >-
          `swap` turned three I's into a U, so there are three fewer.
  - ask: The count was 1, 2, 4, 8, 5 and 2. To reach 0 by taking away threes, it must first be a multiple of which number?
    id: multiple
    equals: 3
    hints:
      - Only `swap` lowers the count. By how much?
      - Count up from 0 in steps of that size.
    questions:
      - asked: [why can we not get rid of the i, why take away threes]
        reply: Only `swap` removes any I, and it always removes three at once.
      - asked: [where did those numbers come from, what is the count, what are 1 2 4 8 5 2]
        reply: >-
          They are the numbers of I's in the game that you watched. It doubled three times, and then
          swapped twice.
      - asked: [why do we want 0, why reach 0]
        reply: MU has no I in it, so its count is 0.
      - asked: [how do i work it out, what does taking away threes mean]
        reply: Pick a number, and take 3 from it again and again. Which numbers land exactly on 0?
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
      - asked:
          - which number do i use
          - what is the number
          - can i pick any number
          - how do i work it out
          - what does its double mean
        reply: >-
          Pick any number that is 2 more than a multiple of 3. Double it, divide by 3, and see what
          is left over.
      - asked: [why divide by 3, why look at remainders]
        reply: >-
          Taking away 3 never changes the remainder on dividing by 3. So only doubling could change
          it.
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
      - asked: [how do i write double the count, how do i say twice the count, what do i put for double]
        reply: >-
          Write the new count using the old one, which is `count(v: v = I)`. A number just before it
          multiplies it.
      - asked: [why mod 3]
        reply: >-
          `swap` takes away three I's, and so leaves the remainder on dividing by 3 alone. That
          makes it a good thing to watch.
      - asked: [what does drops by mean]
        reply: It says how much smaller the count is after the move. From 10 to 6, it drops by 4.
      - asked: [how do i work it out, what number goes in the gap]
        reply: >-
          For the invariant, find the remainder that MU's count would leave. For each move, try it
          on a word, and count the I's before and after.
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
        questions:
          - asked: [does the m get doubled, how do i double miuii, how do i work it out]
            reply: The M stays single. Write everything after it twice, and then count the I's.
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
      - asked: [are the rules the same, can i still use the same moves]
        reply: The four moves are the same. Only the first word is new.
      - asked: [did we not prove it is impossible, why is it different now]
        reply: >-
          That proof began from MI, which has one I. Check whether its invariant is true of MIII.
      - asked: [how do i work it out, do i just guess]
        reply: Try each of the four moves on MIII, on paper, and see which words you get.
