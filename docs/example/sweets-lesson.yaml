lesson: sweets-lesson
title: Who gets the last sweet?
game: sweets.yaml
steps:
  - play: Take 1 or 2. Whoever takes the last sweet wins.
    with: {N: 9}
  - predict: There are {N} sweets. Who wins?
    with: {N: 6}
    vary: {N: 4..12}
    of: winner
  - ask: There are n sweets, and it is your turn. For which n do you lose?
    find: losing
    model: 3 divides n
    hints:
      - Work backwards from 0.
      - You lose from 0, 3 and 6.
    mistakes:
      - answer: n is even
        say: From 2 you can take both.
  - prove: Prove it.
    introduces: iff
    theorem: Second wins iff 3 divides N
    allow: [remainders]
    model: |
      losing: 3 divides n
      move:
        n' mod 3 != 0
      reply with k = n mod 3:
        3 divides n'
      qed
