lesson: dragon
title: The dragon
game: dragon
minutes: 15
learnt:
  - An invariant must survive every kind of move, even the rare one that ends the game.
  - To find the right remainder, list the changes and see what divides them all.
steps:
  - play: |
      A dragon has 29 heads. Each weapon cuts some off, and then some grow back.

          sword  cuts 15, 24 grow      spear  cuts 20, 14 grow
          axe    cuts 17,  2 grow      knife  cuts  5, 17 grow

      With exactly 5, 15, 17 or 20 heads left, `finish` takes them all. Slay it.
      Type a weapon's name to strike. h is the number of heads.
    id: small-dragon
    with: {H: 29}
    until: win
    watch: none
    hints:
      - Work out what each weapon does overall. Two of them lower the number of heads.
      - The spear takes off 6 overall. Try it twice.
    questions:
      - asked: [why did the heads go up, why do they grow back, why has it got more heads now]
        reply: >-
          Each weapon cuts some heads, and then some grow. The sword and the knife grow more than
          they cut.
      - asked: [why can i not finish, when can i use finish]
        reply: >-
          `finish` needs exactly 5, 15, 17 or 20 heads, which is just what one weapon cuts.
      - asked: [what does slay mean, what is the goal]
        reply: >-
          To slay it is to bring its heads to 0. Use the weapons to reach exactly 5, 15, 17 or 20
          heads, and then type `finish`.
      - asked: ["what does cuts 15, 24 grow mean", how do i read the weapons, what does each weapon do]
        reply: >-
          The sword cuts off 15 heads, and then 24 new ones grow, so there are 9 more than before.
          The others work in the same way.
      - asked: [can i use a weapon twice, can i use the same weapon again, how many goes do i get]
        reply: >-
          Use any weapon as often as you like, if the dragon has enough heads for it. There is no
          limit on blows.
      - asked: [why can i not use the axe, what if it has fewer heads than i cut]
        reply: >-
          A weapon cannot cut more heads than the dragon has. If it would cut them all, type
          `finish`.
      - asked: why would i use the sword or knife
        reply: >-
          They add heads overall. That can still help, if you have gone past the number that you
          want.
  - ask: Its mother has 100 heads. How many has she after five blows of the axe?
    id: five-blows
    equals: 25
    hints:
      - The axe cuts 17, and 2 grow back.
      - Each blow takes off 15 overall.
    mistakes:
      - answer: 15
        say: That would be so if nothing grew back.
      - answer: 75
        say: That is how many she loses. How many are left?
    questions:
      - asked: [what is a blow, what does the axe do, do they grow back after each blow]
        reply: >-
          A blow is one hit. Each blow of the axe cuts 17 heads, and then 2 grow back, every time.
      - asked: [who is its mother, are the rules the same for the mother]
        reply: She is just a bigger dragon, and the weapons work on her in the same way.
  - play: Try to slay her from there.
    id: big-dragon
    with: {H: 25}
    watch: none
    hints:
      - Write down each number of heads that you reach.
      - Put those numbers in order. How far apart are they?
    questions:
      - asked: [why does she start at 25, what does from there mean]
        reply: She had 100 heads, and your five blows of the axe left 25.
      - asked: [why can i not kill her, "why do i keep missing 5, 15, 17 and 20", how do i get to 20]
        reply: >-
          That is the puzzle. List the numbers of heads that you can reach, and look at the steps
          between them.
  - ask: Overall, the weapons change the number of heads by +9, -15, -6 and +12. Which number above 1 divides all four?
    id: common-factor
    such-that: m > 1 and m divides 9 and m divides 15 and m divides 6 and m divides 12
    model: 3
    hints:
      - 2 will not do, since 9 is odd.
      - Try the divisors of 9.
    mistakes:
      - answer: 6
        say: 6 divides 6 and 12, but not 9 or 15.
      - answer: 2
        say: 2 divides 6 and 12, but 9 and 15 are odd.
    questions:
      - asked:
          - "where do +9, -15, -6 and +12 come from"
          - how did you get +12
          - how did you get +9
          - why -15
          - why -6
        reply: Each is what grows, less what is cut. The sword cuts 15 and 24 grow, which is 9 more.
      - asked: why look for a number that divides them all
        reply: >-
          If every change is a multiple of one number, the remainder on dividing by it never
          changes.
      - asked: what does overall mean
        reply: It is the change once both the cutting and the growing are done.
      - asked: [do the minus signs matter, can you divide a negative number]
        reply: The signs make no difference here. A number that goes into 15 goes into -15 too.
      - asked: [why above 1, why not 1]
        reply: 1 divides every number, so it would tell us nothing.
      - asked: [why are some of them minus, what do the plus and minus mean]
        reply: A plus means that the dragon ends up with more heads, and a minus means fewer.
  - ask: So those four weapons never change `h mod 3`. What is it for the dragon with {H} heads?
    id: remainder
    with: {H: 100}
    vary: {H: 40..200}
    of: h mod 3
    watch: none
    hints:
      - Find a multiple of 3 just below {H}, or equal to it.
      - How far above that multiple is {H}?
    questions:
      - asked: [why do the weapons never change h mod 3, why does the remainder stay the same]
        reply: >-
          Each adds or takes away whole threes. So what is left over, after making threes, stays as
          it was.
      - asked: what does h mod 3 mean
        reply: >-
          It is what is left over when the number of heads is divided by 3. For 29 heads it is 2,
          since 27 is nine threes.
  - choose: >-
      A wizard says, "No move changes h mod 3. A dead dragon has h mod 3 = 0. So only a dragon whose
      heads are a multiple of 3 can die." But you slew one with 29 heads. What did he miss?
    id: the-gap
    options:
      - 29 is a multiple of 3.
      - The sword makes the number of heads go up.
      - The last blow can change h mod 3.
    answer: The last blow can change h mod 3.
    hints:
      - There are five kinds of move. How many did we check?
      - What does `finish` do to a dragon with 17 heads?
    mistakes:
      - answer: The sword makes the number of heads go up.
        say: It does, but by 9, which leaves h mod 3 alone.
      - answer: 29 is a multiple of 3.
        say: 27 and 30 are, so 29 is not.
    explain: Nothing grows back after `finish`. He checked only four of the five kinds of move.
    paraphrases:
      c: finish[ing]|(last|final|killing) (blow|hit|move|strike|swing)
    questions:
      - asked: [why does a dead dragon have h mod 3 = 0, why is dead 0]
        reply: A dead dragon has 0 heads, and 0 leaves nothing over when it is divided by 3.
      - asked: [who is the wizard, what is the wizard saying, is the wizard wrong]
        reply: >-
          He is made up, and his argument has a slip. You killed a dragon that he says cannot die,
          so check each of his sentences against your game.
      - asked: [what is the last blow, does finish count as a move]
        reply: >-
          The last blow is `finish`, which takes all the heads. It is a move, like the four weapons.
      - asked: what does slew mean
        reply: It means killed. In the first step you slew a dragon with 29 heads.
  - ask: "`finish` needs 5, 15, 17 or 20 heads. Which remainder, mod 3, do none of those have?"
    id: safe-remainder
    equals: 1
    hints:
      - Work out all four remainders.
      - They are 2, 0, 2 and 2.
    mistakes:
      - answer: 0
        say: 15 leaves 0.
      - answer: 2
        say: 5, 17 and 20 all leave 2.
    questions:
      - asked:
          - how do i find the missing remainder
          - what does none of those have mean
          - which remainders are there
        reply: >-
          Dividing by 3 can leave 0, 1 or 2. Find the remainder of each of the four numbers, and see
          which never turns up.
      - asked: "why do 5, 15, 17 and 20 matter"
        reply: >-
          The last blow can be struck only from those. A dragon that never reaches one of them never
          dies.
      - asked: why do we want the missing remainder
        reply: >-
          The weapons keep the remainder. So a dragon with the missing one can never reach a number
          that `finish` needs.
  - prove: >-
      Now all five moves are covered. Show that the dragon with 100 heads never dies. For
      `finish`, say why that move can never be played.
    id: immortal
    theorem: from any board where h = 100; never h = 0
    provided: |
      invariant: ___
      move sword:
        h' = h + 9
      move axe:
        h' = h - 15
      move spear:
        h' = ___
      move knife:
        h' = ___
      move finish:
        ___
      qed
    model: |
      invariant: h mod 3 = 1
      move sword:
        h' = h + 9
      move axe:
        h' = h - 15
      move spear:
        h' = h - 6
      move knife:
        h' = h + 12
      move finish:
        h mod 3 != 1
      qed
    hints:
      - Say which remainder h always has, mod 3.
      - The spear cuts 20, and 14 grow. Write the new h using the old one.
      - The knife cuts 5, and 17 grow. Write the new h using the old one.
      - What do 5, 15, 17 and 20 say about h mod 3? If that clashes with the invariant, say `contradiction`.
    mistakes:
      - answer: h mod 3 = 0
        say: That is the dead dragon. What is 100 mod 3?
      - answer: h - 20
        say: Do not forget the heads that grow back.
      - answer: h - 5
        say: Do not forget the heads that grow back.
    questions:
      - asked:
          - how do i find the invariant
          - what do i put for the invariant
          - how do i write the invariant
          - what is the invariant supposed to be
        reply: >-
          Say something about h that is true at 100, that no weapon spoils, and that is false at 0.
          Use `mod`, and say what it equals.
      - asked:
          - why can finish never be played
          - what do i put for finish
          - how do i say a move cannot be played
          - how do i show finish cannot happen
          - why is finish impossible
        reply: Compare the remainder in your invariant with those of 5, 15, 17 and 20.
      - asked: why does h + 9 keep the remainder
        reply: 9 is three whole threes, so what is left over stays as it was.
      - asked: [where does h + 9 come from, why h - 15, how do i work out the spear and the knife]
        reply: >-
          Take off what is cut, and add what grows. The sword gives h - 15 + 24, which is h + 9. Do
          the same for the others.
      - asked: why five moves
        reply: There are four weapons, and `finish` is a move too.
    twin:
      prove: Show that a dragon with 40 heads can never be brought down to 3.
      id: immortal-twin
      theorem: from any board where h = 40; never h = 3
      provided: |
        invariant: ___
        move sword:
          h' = ___
        move axe:
          h' = ___
        move spear:
          h' = h - 6
        move knife:
          h' = h + 12
        move finish:
          ___
        qed
      model: |
        invariant: h mod 3 = 1
        move sword:
          h' = h + 9
        move axe:
          h' = h - 15
        move spear:
          h' = h - 6
        move knife:
          h' = h + 12
        move finish:
          h mod 3 != 1
        qed
  - predict: Her sister has just one head more, which makes 101. Can she be slain?
    id: sister
    with: {H: 101}
    of: winner
    watch: none
    hints:
      - Does your proof cover her? Work out 101 mod 3.
      - Which of 5, 15, 17 and 20 have the same remainder?
    mistakes:
      - answer: "no"
        say: Your proof needed a remainder of 1. Hers is 2, like that of 5, 17 and 20.
    questions:
      - asked: [why does one more head matter, does my proof work for 101, is she the same as the mother]
        reply: >-
          Your proof used the remainder of 100 on dividing by 3. See whether 101 has the same one.
      - asked: [how do you kill the sister, which weapons kill 101]
        reply: See whether the weapons can bring her to 5, 15, 17 or 20 heads.
        later: >-
          Each blow of the axe takes off 15. Five leave 26, the spear leaves 20, and then you can
          `finish`.
  - play: >-
      Change the rules. This hydra is fought with a `club`, which cuts 7 while 2 grow, and a
      `torch`, which cuts 1 while 11 grow. `finish` needs exactly 1 or 7 heads. Try to slay it.
    id: hydra
    game: variants/hydra.yaml
    with: {H: 23}
    watch: none
    hints:
      - Work out what each weapon does overall.
      - Look at the last digit of each number of heads that you reach.
    questions:
      - asked: what is a hydra
        reply: >-
          It is a monster from Greek stories, whose heads grow back. Here it is like the dragon,
          with other weapons.
      - asked: [what do the club and torch do, can i still use the sword]
        reply: >-
          There are only two weapons now. Overall, `club` takes off 5 heads, and `torch` adds 10.
      - asked: [why can i not kill the hydra, how do i get to 1 or 7, why will it not die]
        reply: >-
          That is the puzzle. List the numbers of heads that you reach, and see what they have in
          common.
  - prove: Show that the hydra with 23 heads never dies. Find the invariant yourself.
    id: hydra-lives
    game: variants/hydra.yaml
    theorem: from any board where h = 23; never h = 0
    model: |
      invariant: h mod 5 = 3
      move club:
        h' = h - 5
      move torch:
        h' = h + 10
      move finish:
        h mod 5 != 3
      qed
    hints:
      - "invariant: What does each weapon do overall? Which number divides both changes?"
      - "invariant: Work out 23 mod 5, and then 1 mod 5 and 7 mod 5."
      - "move: For a weapon, say how h changes. For `finish`, say why it can never be played."
    mistakes:
      - answer: h mod 3
        say: That suited the dragon. These weapons change h by other amounts.
      - answer: h is odd
        say: The club takes off 5 overall, which is odd.
    questions:
      - asked: [how do i know which mod to use, why does mod 3 not work now, how do i find the invariant]
        reply: >-
          These weapons make other changes. Work those out, and find a number that divides both.
      - asked: [what do i write for club and torch, what lines do i need]
        reply: >-
          As for the dragon: first `invariant:`, then for each weapon a line that gives `h'` using
          h, and last why `finish` cannot be played.
      - asked: [what do i put for finish, why can finish never be played]
        reply: >-
          Here `finish` needs 1 or 7 heads. Compare their remainders with the one in your invariant.
    twin:
      prove: Show that the hydra with 34 heads never dies.
      id: hydra-lives-twin
      game: variants/hydra.yaml
      theorem: from any board where h = 34; never h = 0
      model: |
        invariant: h mod 5 = 4
        move club:
          h' = h - 5
        move torch:
          h' = h + 10
        move finish:
          h mod 5 != 4
        qed
