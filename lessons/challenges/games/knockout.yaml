game: knockout
title: The knockout cup
rules: >
  p teams are left in a cup, and g games have been played. `game` plays one game, and its loser
  goes home. `group` has three teams play two games, and two go home. Play until one team is
  left.
params:
  N: {default: 7, min: 1}
counters:
  p: N
  g: 0
moves:
  - name: game
    when: p >= 2
    set:
      p: p - 1
      g: g + 1
  - name: group
    when: p >= 3
    set:
      p: p - 2
      g: g + 2
