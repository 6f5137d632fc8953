game: sign-product
title: Pluses and minuses
rules: >
  Each number is a sign, 1 for plus and -1 for minus. Rub out two. Write a plus if they matched,
  and a minus if they did not. Which sign is left at the end?
params:
  P: {default: 10, min: 0}
  M: {default: 15, min: 1}
bag: P copies of 1, M copies of -1
moves:
  - take: x, y
    put: xy
watch: product
