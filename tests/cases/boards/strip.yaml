game: strip
rules: Cover a strip with dominoes.
params:
  N: {default: 6, min: 0}
row: N places
start: 0
moves:
  - take: 0 0
    put: 1 1
goal: "all(v: v = 1)"
