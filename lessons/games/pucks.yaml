game: pucks
title: Three hockey pucks
rules: >
  Pucks a, b and c lie on the ice. Name one, and the point to which you hit it, so that it
  passes between the other two. Can all be home again after exactly T hits?
params:
  T: {default: 25, min: 0}
counters: {ax: 0, ay: 0, bx: 2, by: 0, cx: 0, cy: 2, hits: 0}
moves:
  - name: a
    choose: x, y
    when: >
      hits < T and -9 <= x <= 9 and -9 <= y <= 9
      and ((cx - bx)(ay - by) - (cy - by)(ax - bx))*((cx - bx)(y - by) - (cy - by)(x - bx)) < 0
      and ((x - ax)(by - ay) - (y - ay)(bx - ax))*((x - ax)(cy - ay) - (y - ay)(cx - ax)) < 0
    why_not: The puck must go between the other two, and stop at most 9 from 0 each way.
    set: {ax: x, ay: y, hits: hits + 1}
  - name: b
    choose: x, y
    when: >
      hits < T and -9 <= x <= 9 and -9 <= y <= 9
      and ((ax - cx)(by - cy) - (ay - cy)(bx - cx))*((ax - cx)(y - cy) - (ay - cy)(x - cx)) < 0
      and ((x - bx)(cy - by) - (y - by)(cx - bx))*((x - bx)(ay - by) - (y - by)(ax - bx)) < 0
    why_not: The puck must go between the other two, and stop at most 9 from 0 each way.
    set: {bx: x, by: y, hits: hits + 1}
  - name: c
    choose: x, y
    when: >
      hits < T and -9 <= x <= 9 and -9 <= y <= 9
      and ((bx - ax)(cy - ay) - (by - ay)(cx - ax))*((bx - ax)(y - ay) - (by - ay)(x - ax)) < 0
      and ((x - cx)(ay - cy) - (y - cy)(ax - cx))*((x - cx)(by - cy) - (y - cy)(bx - cx)) < 0
    why_not: The puck must go between the other two, and stop at most 9 from 0 each way.
    set: {cx: x, cy: y, hits: hits + 1}
goal: hits = T and ax = 0 and ay = 0 and bx = 2 and by = 0 and cx = 0 and cy = 2
