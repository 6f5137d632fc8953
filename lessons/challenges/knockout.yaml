lesson: challenge-knockout
title: The knockout cup
level: 1
game: knockout
watch: none
steps:
  - play: >-
      p teams are left in a cup, and g games have been played. `game` plays one game, and its
      loser goes home. `group` has three teams play two games, and two go home. Play until one
      team is left.
    id: play
    with: {N: 7}
  - predict: Now {N} teams enter. How many games are played?
    id: guess
    with: {N: 20}
    of: finally g
  - ask: >-
      N teams enter. How many games are played? Type `again` if you want to play some more first.
    id: state
    given: N >= 1
    equals: N - 1
    hints:
      - Play from the smallest starts, and list how they end.
  - prove: Prove it.
    id: proof
    theorem: finally g = N - 1
    model: |
      invariant: p >= 1
      invariant: p + g = N
      move game:
        p' + g' = p + g
      move group:
        p' + g' = p + g
      decreasing: p
      end:
        p = 1
      qed
    hints:
      - Look for something that no move changes, and compare the start with the end.
