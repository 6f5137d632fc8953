# A small working lesson. Run it with `oddly lesson`, and check it with `oddly lint`.
lesson: template
title: What the sum does
game: difference  # an id, or a path such as my-game.yaml
minutes: 5
learnt:
  - A move lowers the sum by twice the smaller number.
steps:
  - say: Cross out two numbers and write their difference. Alice wins if the last number is odd.
  - play: Play one game.
    with: {N: 4}
  - predict: The list is 1 to {N}. Who wins?
    with: {N: 5}
    vary: {N: 3..8}
    of: winner
  - ask: A move takes x and y, with x >= y. By how much does the sum drop?
    given: x >= y
    equals: 2y
    hints:
      - Two numbers leave the board, and one arrives.
      - Simplify x + y - (x - y).
    mistakes:
      - answer: 0
        say: Mind the bracket. Taking away x - y takes away x and gives back y.
  - reflect: Does it matter which moves the players choose?
    notes: It does not. The sum keeps its parity, so the start decides.
