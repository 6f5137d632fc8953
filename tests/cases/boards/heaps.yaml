game: heaps
rules: Take one stone from any heap. Whoever cannot loses.
params:
  N: {default: 3, min: 0}
bag: 1..N
players: [First, Second]
moves:
  - take: x
    when: x >= 1
    put: x - 1
winner: last mover
