# What a learner can ask about, at any prompt. docs/glossary.md describes this file.
# An example never uses the numbers of a question in the course, so that it gives no answer away.
glossary:

  # Numbers
  - term: whole number
    forms: integer[s]
    means: >-
      A whole number, or integer, has no fraction part. Here it may be negative too. Every letter
      stands for one.
    example: '-3, 0 and 41 are whole numbers, but 2.5 is not.'
  - term: even
    also: even number[s]|evens
    means: >-
      A number is even if that many things can be put in pairs with none left over. Type it as `n is even`.
    example: 6 is even, since it is 3 pairs. So are 10 and -4.
  - term: odd
    also: odd number[s]
    means: A number is odd if putting that many things in pairs leaves one over. Type it as `n is odd`.
    example: 9 is odd, since it is 4 pairs and one more.
  - term: pair
    means: A pair is two things.
    example: 3 pairs of socks are 6 socks.
  - term: parity
    kind: technical
    forms: parities
    means: >-
      The parity of a number is whether it is odd or even. To keep its parity is to stay odd, or to
      stay even.
    example: 3 and 11 have the same parity. 3 and 4 do not.
  - term: divisor
    forms: factor[s]
    also: divisers|diviser
    means: A divisor, or factor, of a number goes into it exactly, with nothing left over.
    example: The divisors of 15 are 1, 3, 5 and 15. 4 is not one, since it leaves 3 over.
  - term: divides
    forms: divisible [by]
    also: go[es] into
    means: >-
      `d divides n` says that d goes into n exactly. It is a claim, true or false, and the divisor
      comes first.
    example: '`5 divides 20` is true. `20 divides 5` is false.'
  - term: aliquot part
    kind: technical
    forms: proper divisor[s]
    also: aliquot[s]|aliqot|alliquot|aliquote
    means: >-
      An aliquot part, or proper divisor, of a number is any divisor of it apart from the number
      itself.
    example: The aliquot parts of 15 are 1, 3 and 5.
  - term: multiple
    also: times table
    means: >-
      A multiple of a number is that number times any whole number, so it is in its times table.
    example: 0, 7, 14 and 21 are multiples of 7. You can type `n is a multiple of 7`.
  - term: prime
    also: prime number[s]
    means: >-
      A prime has exactly two divisors, 1 and itself. So 1 is not a prime. For the mark in `n'`, ask
      about `'`.
    example: 2, 3, 5 and 7 are primes. 15 is not, since it is 3 times 5.
  - term: composite
    kind: technical
    also: composite number[s]
    means: A composite number has a divisor besides 1 and itself.
    example: 15 is composite, since it is 3 times 5.
  - term: remainder
    also: left over|leftover[s]
    means: The remainder is what is left over when you divide. It is typed with `mod`.
    example: 17 divided by 5 is 3, with remainder 2. So `17 mod 5` is 2.
  - term: mod
    kind: technical
    forms: modulo
    also: modulus|modular|%|percent [sign|thing]
    means: >-
      `n mod m` is the remainder when n is divided by m. Take away m as often as you can, and see
      what is left.
    example: '`17 mod 5` is 2, since 17 is three fives and 2 more. `20 mod 5` is 0.'
  - term: congruent
    kind: technical
    forms: '=='
    also: congruence|≡
    means: >-
      `a == b (mod m)` says that a and b are congruent: they leave the same remainder when divided
      by m.
    example: '`17 == 2 (mod 5)`.'
  - term: sum
    also: total
    means: >-
      A sum is what you get by adding. In a game, `sum` is all the numbers on the board added up.
    example: The board 2 5 9 has sum 16.
  - term: product
    means: >-
      A product is what you get by multiplying. In a game, `product` is all the numbers on the board
      multiplied together.
    example: The board 2 5 3 has product 30.
  - term: difference
    means: The difference of two numbers is the bigger minus the smaller.
    example: The difference of 3 and 10 is 7.
  - term: distance
    also: >-
      \|_\||\||bars|(straight|vertical|two) lines|line things|sticks|[the] lines
      (round|around)|abs[olute] [value]
    means: >-
      `|x - y|`, or `abs(x - y)`, is the distance between x and y: the bigger minus the smaller. It
      is never negative.
    example: '`|2 - 9|` and `|9 - 2|` are both 7.'
  - term: square
    forms: squared
    also: squaring|(little|small|tiny) (2|two)|square number[s]|²|^2
    means: The square of a number is that number times itself. n squared is typed `n^2`.
    example: '`7^2` is 7 times 7, which is 49.'
  - term: power
    forms: '^|cubed'
    also: cube[s]|hat|caret|exponent|indices|index|[little] [up] arrow|to the power
    means: >-
      `^` makes a power: `a^b` is b copies of a, multiplied together. On most keyboards it is Shift
      and 6.
    example: '`2^3` is 2 times 2 times 2, which is 8.'
  - term: times
    also: '*|star|asterisk|multiply|multiplication|multiplied|times sign|×'
    means: Times is typed `*`, or left out between a number and a letter, or before a bracket.
    example: '`3 * n` and `3n` both mean 3 times n, and `ab` means a times b.'
  - term: divide
    kind: everyday
    also: '/|slash|divided [by]|division|half|halve|÷'
    means: Division is typed `/`. Put brackets round a top or a bottom that has several parts.
    example: '`(n + 3)/2` is half of n + 3.'
  - term: subtract
    also: minus|take away|subtracting|subtraction
    means: To subtract is to take away. It is typed `-`.
    example: Subtract 3 from 10, and 7 is left.
  - term: double
    kind: everyday
    also: twice|doubling
    means: To double a number is to multiply it by 2.
    example: Double 7 is 14, and double m is `2m`.
  - term: negative
    forms: positive
    also: non[-]negative
    means: A negative number is below 0, and a positive one is above 0. 0 is neither.
    example: '-3 is negative. `n >= 0` says that n is never negative.'
  - term: brackets
    forms: bracket
    also: parenthes(es|is)
    means: >-
      Brackets hold a part that is worked out first. A number just before them multiplies everything
      inside.
    example: '`3(a + 4)` is `3a + 12`.'
  - term: multiply out
    also: >-
      expand[ing]|(square|open|times|multiply|get rid of|remove) [out] (a|the|two) bracket[s]|square
      _ bracket[s]|square _ (+|-|plus) _
    means: >-
      To multiply out two brackets, multiply each part of one by each part of the other. A bracket
      squared is that bracket times itself.
    example: '`(m + 3)^2` is `(m + 3)(m + 3)`, which is `m^2 + 3m + 3m + 9`, or `m^2 + 6m + 9`.'
  - term: factorise
    also: factorize|factorising|take out|common factor
    means: >-
      To factorise is to write something as a product, often by taking a common factor outside a
      bracket.
    example: '`5a + 5b + 10` is `5(a + b + 2)`.'
  - term: simplify
    forms: simply
    also: simplified|simplest|collect
    means: >-
      To simplify is to write the same thing more shortly, by collecting like parts. A minus before
      a bracket changes each sign inside.
    example: '`3a + b - (a - b)` is `3a + b - a + b`, which is `2a + 2b`.'
  - term: in terms of
    also: (formula|expression|answer) (in|with|using) (a|b|c|k|m|n|r|x|y) [and _]|in terms of _
    means: >-
      To answer in terms of a letter is to give a formula with that letter in it, and not one
      number.
    example: In terms of w, the days in w weeks are `7w`.
  - term: term
    kind: everyday
    also: expression|formula|quantity
    means: A term, or formula, stands for a number. It has no `=` or `is` in it.
    example: '`3n + 1` is a term. `3n + 1 > 4` is a claim.'
  - term: letter
    kind: everyday
    also: variable[s]|algebra
    means: >-
      A letter stands for any whole number, so one line with a letter in it covers them all.
      Capitals count: n and N are different.
    example: '`n + n = 2n` says at once that 3 + 3 = 6, that 50 + 50 = 100, and so on.'
  - term: in a row
    forms: consecutive
    means: Numbers in a row, or consecutive numbers, each come just after the last.
    example: '7, 8 and 9. With a letter: n, n + 1 and n + 2.'
  - term: gcd
    kind: technical
    also: hcf|(greatest|highest) common (divisor|factor)|coprime
    means: '`gcd(a, b)` is the biggest number that divides both a and b.'
    example: '`gcd(12, 18)` is 6.'
  - term: lcm
    kind: technical
    also: (least|lowest) common multiple
    means: The lcm of two numbers is the smallest positive number that both of them divide.
    example: The lcm of 4 and 6 is 12.
  - term: min
    forms: max
    also: minimum|maximum|(smaller|bigger|larger) [one] of
    means: '`min(a, b)` is the smaller of a and b, and `max(a, b)` is the bigger.'
    example: '`min(3, 8)` is 3.'
  - term: factorial
    kind: technical
    also: '[n]!|exclamation [mark|point]'
    means: '`n!`, or n factorial, is 1 times 2 times 3, and so on up to n. But `!=` means "is not equal to".'
    example: '`4!` is 24.'
  - term: xor
    kind: technical
    also: nim[ ]sum
    means: >-
      To work out `xor(a, b)`, split each number into different powers of 2: 1, 2, 4, 8 and so on.
      Cross out those that come twice, and add what is left. It is adding in binary, with no carrying.
    example: '10 is 8 + 2, and 9 is 8 + 1. The 8s cancel, so `xor(10, 9)` is 2 + 1, which is 3.'
  - term: binary
    kind: everyday
    also: power[s] of (2|two)
    means: In binary, a number is a sum of different powers of 2, which are 1, 2, 4, 8 and so on.
    example: 13 is 8 + 4 + 1, which is written 1101.
  - term: div
    kind: everyday
    also: rounded down|round down|floor
    means: '`a div b` is a divided by b, rounded down to a whole number.'
    example: '`17 div 5` is 3.'
  - term: square root
    kind: everyday
    also: root [2|two]|sqrt|√
    means: The square root of a number is the number that gives it when squared.
    example: The square root of 81 is 9, since 9 times 9 is 81.
  - term: fraction
    kind: everyday
    also: top and bottom|numerator|denominator|lowest terms|rational|fifths|ratio
    means: >-
      A fraction is one whole number, its top, divided by another, its bottom. It is in lowest terms
      when no number above 1 divides both.
    example: 10/15 is 2/3 in lowest terms.
  - term: prime factor
    kind: everyday
    means: A prime factor of a number is a prime that divides it.
    example: The prime factors of 20 are 2 and 5.
  - term: digit
    kind: everyday
    means: The digits of a number are the figures with which it is written.
    example: 407 has the digits 4, 0 and 7.
  - term: define
    kind: everyday
    also: function|(f|u|t|v|w)\([n|n+1|n + 1]\)|definition
    means: >-
      `define` gives a name to a rule. `f(n)` is then the number that the rule gives for n. It is not
      f times n.
    example: After `define f(n) = 10n + 1`, `f(4)` is 41.
  - term: inequality
    forms: inequalities
    means: An inequality says that one thing is bigger or smaller than another.
    example: '`n + 1 > n`.'

  # Signs
  - term: '>='
    forms: at least
    also: '≥|or more|(greater|more|bigger) than or equal [to]'
    means: '`>=` means "is at least": bigger, or equal. Type `>` and then `=`.'
    example: '`7 >= 3` and `3 >= 3` are both true.'
  - term: '<='
    forms: at most
    also: '≤|or (less|fewer)|(less|smaller) than or equal [to]'
    means: '`<=` means "is at most": smaller, or equal. Type `<` and then `=`.'
    example: '`2 <= 3` and `3 <= 3` are both true.'
  - term: '>'
    forms: '<'
    also: (greater|more|bigger|less|smaller) than|crocodile|arrow[s]
    means: >-
      `>` means "is bigger than", and `<` means "is smaller than". The wide end faces the bigger
      number.
    example: '`5 > 2`. And `0 < d < 4` says that d is 1, 2 or 3.'
  - term: '!='
    also: '≠|not equal [to]|(doesn''t|does not) equal|exclamation [mark] [and] equals'
    means: '`!=` means "is not equal to".'
    example: '`3 != 4` is true.'
  - term: '='
    kind: everyday
    also: equal[s] [sign]|equation
    means: >-
      `=` says that two things are the same number. A line that begins with `=` goes on from the
      line above.
    example: '`2(n + 1) = 2n + 2`.'
  - term: n'
    also: >-
      \'|apostrophe|little (dash|tick|mark|line|comma)|dash|tick|prime (mark|sign|symbol)|[the] new
      (sum|number|count)
    means: >-
      The mark `'` means "after the move". So n is the number before a move, and `n'` is the new
      one. Type it with the apostrophe key, or say `the new n`.
    example: If n is 10 and a move takes 3 away, `n'` is 7.
  - term: '___'
    also: gap[s]|blank[s]|underscore[s]|\_[\_]|dashes|lines for
    means: >-
      `___` is a gap in a line of a proof. Type just what belongs there. The gap between two numbers
      is their difference.
    example: For `3 + 4 = ___`, type `7`.
  - term: dots
    kind: everyday
    also: '...|dot dot dot|..'
    means: Dots mean "and so on, in the same way". `1..5` means every whole number from 1 to 5.
    example: 1 + 2 + ... + 5 is 1 + 2 + 3 + 4 + 5.
  - term: 'sum(v: ...)'
    also: '(sum|product)\(v[: _\)]'
    means: >-
      In `sum(v: ...)`, v stands for each number on the board in turn. Work out the part after the
      colon for each, and add the results. `product` multiplies them, and `all` says that a claim
      holds for every one.
    example: 'On the board 1 2 3, `sum(v: 10v)` is 10 + 20 + 30, and `all(v: v > 0)` is true.'
  - term: 'count(v: ...)'
    also: 'count[ ]\(v[: _\)]|count v|v = 0|[the] colon|:'
    means: >-
      `count(v: ...)` goes through the board, with v standing for what is in each place in turn. It
      counts the places where the part after the colon is true. On a grid, r and c are that place's
      row and column, and an empty square has v = 0.
    example: 'On the board 0 7 0 0, `count(v: v = 0)` is 3.'
  - term: 'all(v: ...)'
    also: 'all[ ]\(v[: _\)]|all v'
    means: >-
      `all(v: ...)` says that the part after the colon is true of every place on the board, with v
      standing for what is in that place.
    example: '`all(v: v = 0 or v = 1)` says that each place holds 0 or 1, and nothing else.'
  - term: 'pairs(x, y: ...)'
    also: 'pairs[ ]\([_\)]|pairs x'
    means: >-
      `pairs(x, y: ...)` looks at every two places, with x in the earlier and y in the later. It counts
      the pairs for which the part after the colon is true.
    example: 'In the row 5 9 7, `pairs(x, y: x > y)` is 1, for the 9 and the 7.'
  - term: all
    kind: everyday
    means: >-
      In a formula, `all(v: ...)` says that the part after the colon is true of every place on the
      board, with v standing for what is in that place.
    example: '`all(v: v > 0)` is true of the board 4 7 7, and false of 4 0 7.'
  - term: moves so far
    kind: everyday
    also: moves
    means: In a formula, `moves` is how many moves have been made. Typed alone in a game, it lists your moves.
    example: After three turns, `moves` is 3.
  - term: v
    kind: everyday
    also: 'v:'
    means: >-
      Before a colon, as in `product(v: ...)` or `count(v: ...)`, v stands for what is in each place
      on the board in turn. The part after the colon is worked out for each.
    example: 'On the board 1 2, `product(v: 10v)` is 10 times 20, and `count(v: v > 1)` is 1.'
  - term: cell
    kind: everyday
    also: cell[ ]\([_\)]
    means: '`cell(r, c)` is what is in row r and column c, counting from 1 at the top left.'
    example: '`cell(3, 2)` is what is on the square b3.'
  - term: sum(i, ...)
    also: sum\(i[, _\)]|sigma|all the commas
    means: >-
      `sum(i, 1, n, E)` works out E for i = 1, then i = 2, and so on up to n, and adds the results.
    example: '`sum(i, 1, 3, 10i)` is 10 + 20 + 30.'

  # Logic and proof
  - term: claim
    also: statement[s]
    means: A claim is something that is either true or false.
    example: '`n > 3` and `n is even` are claims. `n + 3` is not.'
  - term: proof
    forms: prove
    also: proving|proved|show that
    means: >-
      A proof is a chain of small steps, each sure to follow from those before. It shows that
      something is true every time, which examples cannot do.
    example: A multiple of 6 is 6k. That is 3 times 2k. So every multiple of 6 is a multiple of 3.
  - term: theorem
    also: theorum|theory
    means: >-
      A theorem is a claim with a proof. At the top of a proof, it is what you are setting out to
      show.
    example: '`theorem: 6 divides n implies 3 divides n`.'
  - term: lemma
    kind: technical
    also: lema
    means: A lemma is a small theorem that you prove first, so that a bigger proof can use it.
    example: Prove once that an odd number squared is odd. A later line can then lean on it.
    why: Proving a fact once, on its own, keeps the main proof short.
  - term: conjecture
    kind: technical
    means: A conjecture is a claim that seems true, and has no proof yet.
    example: After ten games you may conjecture that the first player always wins.
  - term: counterexample
    kind: technical
    also: counter[-| ]example[s]|break[s] it|fails
    means: >-
      A counterexample is one case in which a claim fails. One is enough to show that the claim is
      false.
    example: 9 is a counterexample to "every odd number above 1 is prime".
  - term: implies
    kind: technical
    also: imply|=>|if then|implication
    means: >-
      `A implies B` means "if A is true, then so is B". You may take A as known, and have to show B.
    example: '`n > 5 implies n > 2`. It does not work backwards: try n = 3.'
  - term: iff
    kind: technical
    forms: if and only if
    also: exactly when|<=>
    means: >-
      `iff` is no slip. It is short for "if and only if", or "exactly when": the two sides are true
      together, or false together.
    example: '`n > 0 iff n >= 1`, for whole numbers.'
  - term: converse
    kind: technical
    means: The converse of "if A then B" is "if B then A". One can be true and the other false.
    example: Every multiple of 10 is even, but not every even number is a multiple of 10.
  - term: and
    kind: everyday
    means: '`A and B` is true when both are.'
    example: '`n > 2 and n < 5` holds for 3 and 4.'
  - term: or
    kind: everyday
    means: '`A or B` is true when at least one of them is. Write each side as a whole claim.'
    example: '`n = 1 or n = 5`.'
  - term: opposite
    also: negation
    means: >-
      The opposite of a claim is true exactly when the claim is false. It must cover everything that
      the claim leaves out.
    example: The opposite of `n < 2` is `n >= 2`.
  - term: so
    kind: everyday
    also: then|hence|therefore
    means: '`so` and `then` begin a line that follows from those above. You may leave them out.'
    example: '`n = 2k`, and then `so n is even`.'
  - term: contrapositive
    kind: technical
    means: >-
      The contrapositive of "if P then Q" is "if not Q then not P". The two are true or false
      together.
    example: '"If it is a cat, it has whiskers" becomes "if it has no whiskers, it is not a cat".'
  - term: recurrence
    kind: technical
    also: recurrence relation
    means: A recurrence gives a first value, and a rule for getting each later value from earlier ones.
    example: '`define f(0) = 5, f(n+1) = f(n) + 10` gives 5, 15, 25 and so on.'
  - term: strong induction
    kind: technical
    means: In strong induction, the step may use the claim for every earlier number, and not only the last.
    example: To show something about 60, you may use that it holds for 6 and for 10.
  - term: irrational
    kind: technical
    means: A number is irrational if it is not one whole number divided by another.
    example: Pi is irrational. 0.75 is not, since it is 3/4.
  - term: obtain
    kind: technical
    also: such that|for some
    means: >-
      `obtain k such that ...` gives the name k to a number that you know is there. After "such
      that" comes what is true of it.
    example: 'If n is a multiple of 5, it is 5 times something: `obtain k such that n = 5k`.'
    why: >-
      You cannot do algebra with a word such as "odd". `obtain` turns the word into an equation,
      which you can add and multiply.
  - term: given
    kind: everyday
    means: What is given is a condition of the problem. You may use it, and need not prove it.
    example: '`given N = 6` says that the proof is only about the game with N = 6.'
  - term: never goal
    kind: everyday
    also: goal|to show
    means: >-
      A puzzle's goal is what you are trying to reach, so `never goal` says that it cannot be done. In
      a proof, the goal is what is still to be shown, and typing `goal` names it.
    example: If the puzzle is to empty a bag, `never goal` says that no moves empty it.
  - term: use
    kind: everyday
    means: To show that some number exists, you name one. `use` says which number that is.
    example: 'For `exists k: 15 = 5k`, write `use k = 3`.'
    why: The claim is only that there is such a number, so one that works is the whole proof.
  - term: not
    kind: everyday
    means: '`not`, before a claim, says that the claim is false.'
    example: '`not (n > 3)` is the same as `n <= 3`.'
  - term: when
    kind: everyday
    means: >-
      In a reply, `when` says for which positions that move is meant.
      Together the replies must cover every winning one.
    example: '`reply with k = 5 when n > 20`.'
  - term: nothing either way
    kind: everyday
    also: either way|it depends|nothing follows
    means: This answer says that what you know does not settle it. It might be so, and it might not.
    example: That a number is above 10 tells you nothing either way about whether it is even.
  - term: holds
    kind: everyday
    also: hold|follow[s] [from]
    means: A claim holds if it is true. It follows from others if it must be true whenever they are.
    example: '`n > 2` holds for 5, and it follows from `n > 4`.'
  - term: let
    kind: everyday
    means: '`let` gives a short name to something, or says which of two numbers is which.'
    example: '`let S = a + b`, or `let x be the bigger one`.'
  - term: wlog
    kind: technical
    forms: without loss of generality
    also: '[let x be] the bigger one'
    means: >-
      `wlog` is short for "without loss of generality". When two numbers play the same part, you may
      name the bigger one x, and write one case for two.
    example: '`wlog x >= y`, or `let x be the bigger one`.'
    why: >-
      The other case is the same argument with the two names swapped, so there is no need to write
      it.
  - term: case
    also: in every case|otherwise|subcase|split
    means: >-
      A `case` is one of the ways that things could be. If the cases cover everything, and the goal
      holds in each, then it always holds.
    example: Type `case n > 0`, and then lines that reach the goal. Then type `case n <= 0`, and do the same.
    why: >-
      The reason is different in each case, so each gets its own lines. Inside one, you may use its
      condition as a fact.
  - term: similarly
    kind: everyday
    means: '`similarly` repeats your last case, with its two letters swapped.'
    example: After `case x >= y` and its lines, `similarly` does the other.
  - term: suppose
    also: supposing|pretend|assume|assuming
    means: >-
      `suppose` means "pretend for a moment". You follow where the pretence leads. If it leads to
      something impossible, it was false.
    example: Suppose that there is a biggest number. Adding 1 gives a bigger one. So there is none.
    why: >-
      After `suppose` we are only pretending, so these lines may say things that are not really so.
      Follow the pretence until it clashes with what you know. That clash shows that it was false.
  - term: contradiction
    kind: technical
    also: clash|contradict[s]
    means: >-
      A contradiction is two things that cannot both be true. Typing `contradiction` says that what
      you supposed has led to one, and so is false.
    example: '`n > 5` and `n < 3` are a contradiction.'
    why: >-
      What was supposed has led to something impossible. So the pretence is over, and its opposite
      is true.
  - term: induction
    kind: technical
    also: inductive|[induction] hypothesis
    means: >-
      Induction proves a claim for every n in two parts: it holds for the first n, and whenever it
      holds for one n, it holds for the next.
    example: The first domino falls, and each knocks over the next. So they all fall.
    why: >-
      There are too many values of n to check one by one. With induction, each is proved from the
      one before.
  - term: base
    kind: everyday
    also: base case
    means: In induction, `base` is the part that checks the claim for the first value.
    example: For `n >= 1 implies 3n > 2`, the base is `3 > 2`.
    why: The step only passes the truth along. The base is what gets it started.
  - term: step
    kind: everyday
    also: (induction|inductive) step
    means: >-
      In induction, `step` is the part where you take the claim for n as known, and show it for n +
      1.
    example: From `3n > 2`, it follows that `3(n + 1) > 2`.
    why: >-
      You are not assuming the claim for every n, but only showing that it passes from one n to the
      next.
  - term: qed
    kind: technical
    also: q.e.d
    means: '`qed` marks the end of a proof. It is short for the Latin for "which was to be shown".'
    example: Type `qed` when nothing is left to show.
  - term: by
    kind: everyday
    also: cite|fact[s]
    means: '`by NAME`, at the end of a line, gives a named fact as its reason. `facts` lists them.'
    example: '`sum = N(N+1)/2 by gauss`.'
  - term: gauss
    kind: technical
    means: >-
      `gauss` is the name of the formula for 1 + 2 + ... + N. It is named after the mathematician
      Carl Friedrich Gauss.
    example: Pair the ends of 1 + 2 + 3 + 4, to get two fives, which is 10.
  - term: exists
    kind: everyday
    also: (forall|for all|[there] exists) [a|b|k|m|n|p]
    means: >-
      `exists k: ...` says that some whole number k makes a claim true. `forall k: ...` says that
      every one does.
    example: '`exists k: 15 = 5k` is true, with k = 3.'
  - term: small step
    kind: everyday
    also: too big [a step]
    means: >-
      In a lesson each line must be a small step: one piece of algebra, or one use of a fact. A true
      line is too big if it leaves out the reason.
    example: Before `3 divides 6n`, write `6n = 3(2n)`.

  # Games
  - term: invariant
    kind: technical
    also: invariance|never changes|no move changes|stays the same
    means: >-
      An invariant is something that no move changes. If it is one way at the start, it is still
      that way at the end, however the game is played.
    example: >-
      If every move adds 10 to a number, its last digit is an invariant. So from 3 you never reach
      100.
    why: >-
      There are too many games to try them all. But if something is true at the start, and no single
      move can change it, it is true in every game.
  - term: decreasing
    kind: technical
    also: monovariant|decrease[s]
    means: >-
      `decreasing` names a whole number that gets smaller at every move, and is never negative. It
      cannot go down for ever, so the game must end.
    example: If each move eats a sweet from a jar, the number of sweets is decreasing.
    why: >-
      Never losing is not the same as winning, since a game could go on for ever. A number that
      keeps going down rules that out.
  - term: losing
    forms: (losing|winning) (position|number|board)[s]
    also: position[s]|player to move|facing|face[s]
    means: >-
      A position is how the game stands. It is losing if the player to move will lose against
      perfect play, and winning if they can make sure of a win. `losing:` says which ones lose.
    example: >-
      If a move takes 1 or 2 stones and the last stone wins, 3 is losing: whatever you take, they
      take the rest.
    why: >-
      Once you know the losing positions, the strategy is simple: always hand one to the other
      player.
  - term: winning move
    kind: everyday
    means: A winning move is one after which you can make sure of winning, whatever the other player does.
    example: If the last stone wins and you may take both that are left, that is a winning move.
  - term: stuck
    means: >-
      A player is stuck when they have no move. In a proof, `stuck:` works out which positions those
      are.
    example: If a move takes some stones from a pile, you are stuck when the pile is empty.
    why: >-
      The game ends when someone is stuck. So the proof must check that it ends badly for the player
      on a losing position.
  - term: reply
    forms: replies
    means: >-
      In a proof, a `reply` is the winner's move: from any position that is not losing, it hands the
      other player a losing one.
    example: If multiples of 3 lose and you face 7 stones, reply by taking 1.
    why: >-
      It is not enough that a good move might be there. The proof has to say which move it is, and
      show that it works.
  - term: move
    kind: everyday
    also: legal [move[s]]|turn
    means: >-
      A move is one turn, made by the rules. In a proof, `move:` is the part about any one move: it
      compares the board before with the board after.
    example: If a move takes 2 away from n, then under `move:` you can write `n' = n - 2`.
    why: >-
      Every game is just one move after another. So what you show about any one move holds all
      through every game.
  - term: start
    kind: everyday
    means: In a proof, `start:` is the part that checks the invariant before any move is made.
    example: If n starts at 5, then `n is odd` holds at the start.
    why: Moves only keep an invariant true. It has to be true in the first place.
  - term: end
    kind: everyday
    means: In a proof, `end:` is the part that uses the invariant to reach the theorem.
    example: If `n is odd` always holds, then at the end n cannot be 0.
    why: The invariant is still true when the game is over. This part says what that tells you.
  - term: initial
    kind: technical
    means: '`initial(...)` means the value at the start of the game.'
    example: If the game began with 1 2 3, then `initial(sum)` is 6, whatever has happened since.
  - term: count
    kind: everyday
    means: In a game, `count` is how many numbers are on the board.
    example: The board 7 7 9 has count 3.
  - term: last
    kind: everyday
    also: last number
    means: In a game, `last` is the one number that is left at the end.
    example: If 1 2 3 ends as 2, then `last` is 2.
  - term: always
    kind: everyday
    also: never|finally
    means: >-
      In a theorem, `always` means on every board that can be reached, `never` means on none, and
      `finally` means that play ends, and that the claim holds then.
    example: '`never n = 0` says that no moves can make n be 0.'
  - term: from any board where
    kind: everyday
    also: from any board|any board
    means: '`from any board where ...` says which starts a theorem is about.'
    example: '`from any board where n > 0` covers every game that starts with n above 0.'
  - term: board
    kind: everyday
    also: list|counter[s]|bag
    means: The board is the numbers of the game, as they stand now.
    example: The board 1 2 3 has three numbers on it.
  - term: strategy
    forms: strategies
    means: >-
      A strategy is a plan that tells you what to do at every turn. A winning one works whatever the
      other player does. In a proof, `strategy:` says what is true after each of the winner's moves.
    example: '"Always copy their last move" is a strategy.'
  - term: perfect
    forms: as well as they can
    also: perfect(ly| play[er])|force a win|best play
    means: >-
      A perfect player never makes a mistake. "Who wins?" asks who can make sure of winning, even
      against one.
    example: If you have one winning move and five bad ones, the position counts as a win for you.
  - term: misère
    kind: technical
    forms: misere
    means: In misère play the usual ending is turned round, so whoever makes the last move loses.
    example: With one stone left, you have to take it, and you lose.
  - term: drops
    kind: everyday
    also: drop[s] [by]|goes down by|rises
    means: How much something drops is its old value minus its new one.
    example: From 10 to 6 is a drop of 4. In a proof you can write `the sum drops by 4`.
  - term: overall
    kind: everyday
    also: altogether|in total|net
    means: The overall change is what is left when the rises are set against the drops.
    example: Down 10 and then up 3 is down 7 overall.
  - term: flips
    kind: everyday
    also: flip|alternate[s]|hops [about]
    means: Something flips if it has two states, and changes to the other one every time.
    example: Adding 1 flips a number between odd and even.
  - term: cross out
    kind: everyday
    also: rub out|crosses out
    means: To cross out a number is to take it off the board. A move names the numbers to cross out.
    example: Type `2 5` to cross out the 2 and the 5.
  - term: upright
    kind: everyday
    also: upside down
    means: An upright cup is the right way up. Turning it over makes it upside down.
    example: Turn over two of three upright cups, and one is left upright.
  - term: diagonal
    means: A diagonal is a slanting line of squares that touch at their corners.
    example: (0, 0), (1, 1) and (2, 2) lie on a diagonal.
  - term: colouring
    also: coloring
    means: >-
      A colouring gives each square a colour, so that counting colours can show what a move does.
    example: On a chessboard, squares that share a side have different colours.
  - term: column
    kind: everyday
    also: row[s]
    means: A row goes across, and a column goes down.
    example: With 1 2 written above 3 4, the first row is 1 2, and the first column is 1 and 3.
  - term: tree
    kind: everyday
    also: game tree
    means: A game's tree shows every way that it can go. Each branch is one move.
    example: From a board with three moves, the tree has three branches.
  - term: watch
    kind: everyday
    also: watched column[s]
    means: A watched column shows one quantity after every move, and how it has changed.
    example: In a game, type `watch` and a formula to add a column of your own.
  - term: prediction
    kind: everyday
    also: predict|guess
    means: A prediction is your guess, made before you see the truth. A wrong one costs nothing.
    example: Asked who wins, type the player who you think it is.
  - term: flaw
    means: 'A flaw is a mistake in an argument: a line that does not follow from those before it.'
    example: '"3 and 5 are prime, so every odd number is prime" has a flaw.'
  - term: twin
    kind: everyday
    means: A twin is a problem like the one that you were just shown a line of, for you to do alone.
    example: After help with odd plus odd, the twin may be even plus odd.
  - term: unaided
    kind: everyday
    also: helped|shown
    means: >-
      A step is unaided if you did it alone, helped if you took a hint, and shown if you saw its
      answer or one of its lines.
    example: Asking what a word means leaves a step unaided.

  # Boards
  - term: square of a board
    kind: board
    also: square[s]
    means: >-
      A square is one place on the board. Its name is the letter above its column, and then the number
      beside its row.
    example: '`b3` is the second square along, in the third row down.'
  - term: gap in a board
    kind: board
    also: gap|hole|empty (square|space)
    means: The gap is a place on the board with nothing in it. In a formula it holds 0.
    example: In the row `4 · 7`, the gap is in the middle.
  - term: neighbour
    kind: everyday
    also: neighbor[s]|adjacent|shar(e[s]|ing) a side|side by side|next to
    means: Neighbours share a side. Squares that only touch at a corner are not neighbours.
    example: The neighbours of b2 are b1, a2, c2 and b3.
  - term: domino
    kind: everyday
    also: dominoes
    means: A domino is a tile that covers two squares which share a side, across or down.
    example: One domino can cover c3 and c4, but not c3 and d4.
  - term: cover
    kind: everyday
    also: covering|covered|tiling
    means: To cover a board is to put tiles on every square, with none overlapping or sticking out.
    example: Three dominoes cover a board of 2 by 3.
  - term: knight
    kind: everyday
    also: horse|l shape
    means: A knight jumps in an L, two squares one way and one square the other, over anything between.
    example: From c3 it can jump to e4 or to d5.
  - term: bishop
    kind: everyday
    also: attack[s]
    means: A bishop moves any distance along a diagonal, so it attacks every square on its diagonals.
    example: A bishop on c3 attacks d4, e5 and b4, but not c4.
  - term: tour
    kind: everyday
    means: A tour is a route that visits every square exactly once.
    example: On a board of 2 by 2, a king can tour a1, b1, b2 and a2.
  - term: mirror
    kind: everyday
    also: mirror image|symmetry|symmetrical|reflection
    means: >-
      A mirror image is as far from the middle as the original, but on the other side. To mirror a
      player is to answer each move with the matching one.
    example: In a row of 5 places, the mirror image of place 1 is place 5.
  - term: stripes
    kind: everyday
    means: Stripes colour whole columns, rows or diagonals, with the colours taking turns.
    example: '`r mod 2` makes stripes across, in two colours.'
  - term: size
    kind: everyday
    also: (3|4|5|6|8|10|n) by (3|4|5|6|8|10|n)
    means: A size such as 7 by 9 gives the number of rows, and then the number of columns.
    example: A board of 7 by 9 has 63 squares.

questions:
  - asked: >-
      (do|must) (i|we) [have to|need to] (use|call it|pick) [the letter] (j|k|m)|can (i|we) (use|call it)
      (j|k|m|p|q) instead
    reply: Any letter that is not yet in use would do, since it is only a name.
  - asked: >-
      why (not [use]|can't (i|we|you) use) _ (again|twice|for both)|
      why can't _ (be|equal|=) [2](j|k) [_]|(why|what|how) [_] (two|different|2|another|other|same|new) letter[s]|j
      and k|same letter
    reply: >-
      Two numbers may be different, so each needs a letter of its own. Using one letter for both
      would say that they are equal.
  - asked: (why|where|what) [_] 2[ ](k|j)[ ]+[ ]1
    reply: >-
      An odd number is some pairs and one left over. With k pairs that is 2k + 1: for 7, k is 3.
  - asked: (why|where|what) [_] 2(k|j)|what does 2(k|j|n|x|y) mean
    reply: >-
      A number next to a letter means times. So 2k is 2 times k, which is k pairs: if k is 5, it is
      10.
  - asked: >-
      (why|what) [_] (use|using|need|have|with|all) [the|these] letters|why letters|(can|can't|why
      not) [i|we] [just] (use|put|try|give|do) (numbers|a number|an example|examples)
    reply: >-
      Numbers check one example at a time, and there is no end to them. A letter stands for every
      number at once. Trying numbers on paper is still a good way to find what to write.
  - asked: >-
      why [_] (prove|proof|proving)|(isn't|is) (it|that|this) [just] obvious|what('s| is) the
      point|why (are we|am i) doing|why does this matter|why do (i|we) (need|have) to
      (do|know|learn)
    reply: >-
      A pattern can hold for a million examples and then fail. A proof gives the reason, so it
      covers every case, even those that nobody could try.
    then: task
  - asked: >-
      what('s| is) the answer|what('s| is) the (secret|trick|pattern)|how (do|can) (i|you|u|we)
      (win|beat|kill|slay|defeat)|(why|how) (do i|does (it|the computer)) (keep|always) (los|win)[e|s|ing|ning]
    reply: >-
      That is the thing to find out. Try the smallest cases first, and look for what they share.
      `hint` gives a nudge, and in a lesson `skip` shows the answer.
  - asked: >-
      is (it|this) [even|actually] (possible|impossible|rigged)|can (it|this) [even] be
      (done|won)|can i [even] win|why can't i (do it|get|win|make|finish)|i can't (do it|get|win)
    reply: >-
      Some of these puzzles cannot be done, and finding out which, and why, is the real puzzle. The
      lesson will come to it. In a game, type `done` when you have tried enough.
    then: rules
  - asked: >-
      do i (have|need) to ([_] times|keep going|finish|do (it all|all [of] (it|this)|the whole))|how long|how many
      (more|questions|steps)|when (does|will|is) (it|this) (end|finish|over)|(am i|are we)
      (nearly|almost)
    reply: >-
      You can stop whenever you like: `quit` leaves, and a lesson keeps your place. In a lesson,
      `goto` lists the steps. In a long game, try a smaller start, or `simulate` at the main prompt.
  - asked: >-
      does the order (matter|make a difference)|does it (matter|make a difference) (which|wich|what|where|how|who) [_]
      (pick|choose|take|cross|move|play|start|go|break|do|put|press)
    reply: >-
      That is a good thing to test. Try it both ways, on paper or by typing `again` after a game, and
      look at what is the same both times.
    then: rules
  - asked: what (do|are) (the|these|those) [2|two] lines (mean|for)
    reply: >-
      Two straight lines, as in `|x - y|`, mean the distance between x and y: the bigger minus the
      smaller. For the lines of a proof, `goal` shows what they have given you so far.
  - asked: how (do|should|to|can) [i|you|u] (type|write|put|say|describe) (the|a|my|this) (pattern|rule)
    reply: >-
      If it repeats, say how often, and which remainders it has. For 1, 6, 11, 16 and so on, type
      `n mod 5 = 1`, or `1 more than a multiple of 5`. Join two such claims with `or`.
  - asked: >-
      how (do|to|can) [i|you|u|we] (play|move|make a move|take|cross|pick|choose|turn|flip)|how does
      (the|this) game work|(what|which) [_] (rule[s]|can i (take|pick|choose|do))|where can i (put|go|move|play)|am i allowed|who
      (am i|goes first|starts|am i playing)|(whose|is it my) (go|turn)|which [one|player] am i|am
      i|what am i trying|what('s| is) the (aim|object)|when (do i|does _) (win|lose)|what happens
      (if|when)|can i (pick|choose|cross|take|subtract) (the same|any|more|all|it)|does (the
      order|it) matter
    then: rules
  - asked: >-
      how (do|should|to|can) [i|you|u] (type|write|put|enter|give|say)
      (it|that|this|them|(the|my|an) answer)|do i [just] (type|write|put|say|have to
      (type|write|put))|(should|can) i [just] (type|write|put|say) (the|a|it|them|in)|(can|do) i
      (use|answer in) words|what (format|form)|do (you|u) want|how many (answers|numbers|lines)
    reply: >-
      Short and plain is best. I show how I read what you type, and what I cannot read does not
      count as a try.
    then: task
  - asked: >-
      (is|was) (that|this|it|my answer) (right|wrong|correct|ok)|did i get (it|that)|am i
      (right|wrong|done|close)|what did i (do|get) wrong
    then: why
  - asked: >-
      (what if|what happens if) i (get|am|'m|guess) [it] wrong|(is|does) this (a
      test|marked|graded|count)|(do|will) i lose (marks|points)|(does|do|will) [a|using] hint[s]|how
      many (tries|goes|attempts|guesses)|(can|will) (my|the) teacher see|can i [just] guess|
      change my (guess|prediction)
    reply: >-
      Have a go. You can try again as often as you like, except that a prediction gets one guess. If
      you hand your work in, your teacher sees your answers, and which steps you did without hints.
  - asked: >-
      why (can't|won't|doesn't) (it|she|he|they|you|we|the _) [ever] (die|be
      (done|killed|slain|reached|won)|reach|get to|kill|slay)
    reply: >-
      When something cannot be done, the reason is often a thing that no move changes. Work out what
      each move does to the numbers. Then compare the start with the end that you want.
    then: rules
  - asked: why can't (i|you|u|we) [_] (faster|quicker|in (fewer|less))
    reply: >-
      Look for something that every move changes by the same amount. If there is one, see how far it
      has to go from the start to the end.
  - asked: (can|may|do|should) (i|we) [just] (assume|suppose|use) [that] [_] (true|holds|works) for (n|k)
    reply: >-
      In the step of an induction, yes. The claim for n is already known there, so you need no line
      for it. Use it to show the claim for n + 1.
  - asked: (does (it|that|the answer)|do (they|these|the numbers) [all|both]) (have|need) to be
    reply: >-
      Only what the question says is needed, and the rest is up to you. If I cannot use your answer, I
      will say why.
    then: task
  - asked: do i (have|need) to (type|write|copy) [out] (all|the whole|everything|that)
    reply: >-
      No. Where there is a gap, type only what goes in it. Elsewhere a few words will often do, and I
      show how I read them.
    then: task
  - asked: how (do|to|can) [i|you|u] (type|write|say|put) (never|not|is not|isn't)
    reply: '`!=` means "is not equal to", as in `n != 7`. The words `is never` and `is not` work too.'
  - asked: (this|that|the) (formula|line|symbols|code) (is saying|mean[s]|say[s])|what('s| is) all (this|that)
    then: signs
  - asked: (do i|should i) [(have|need) to] (write|type|put|say) qed|how do i (finish|end) [the|a|my] proof
    reply: >-
      A proof closes by itself once your lines reach the goal. You can type `qed` to ask whether they
      have, and I will say what is left.
  - asked: is (that|this) (enough|it|all)|have i (finished|done it|proved it)
    reply: Not until I say so, and then the lesson goes on by itself.
    then: task
  - asked: indent[s|ed]|spaces (at the start|before)
    reply: >-
      Lines are indented to show which part or case they belong to. I do that for you, so just type
      each line.
  - asked: true but|not yet|the whole point
    reply: >-
      Your line may well be true, but a reader could not yet see why. Write the step that you did in
      your head, and then say it again.
    then: task
  - asked: (what|which|how many) colo[u]rs (can|do|are|should)|can i use _ colo[u]rs|do i (have|need) to colo[u]r (all|every|them all)
    reply: >-
      You may use up to eight colours: light, dark, red, blue, green, yellow, purple and teal.
      A square that you leave
      alone is light. Use as few colours as will do.
  - asked: settle[s|d] it|see[s] nothing wrong
    reply: >-
      A colouring settles it if the counts of its colours can never become what the goal needs. If they
      can, it sees nothing wrong, and proves nothing either way.
  - asked: trick question|is (it|this) a trick
    reply: No. Take the words just as they stand, and try a small case.
    then: task
  - asked: how (do|can|to) [i|you|u] (work out|find|get|do) (f|s|t|u|v|w)\(_\)
    reply: >-
      Start from the first value, and use the rule once for each step up. If f(0) = 4 and
      f(n+1) = 3f(n) + 1, then n = 0 gives f(1) = 3 times 4, plus 1, which is 13. Then n = 1 gives f(2).
  - asked: >-
      who('s| is) (the other player|my opponent)|who am i (playing|against)|(am i|are we|is (it|this))
      (playing [against|with|vs]|against) [the|a] (computer|bot|ai|you|[real] person)
    reply: In a game for two, the computer plays the other side, and answers each move of yours.
    then: rules
  - asked: how (do|can|to) [i|you|u] (do|make|draw|type|get|colo[u]r) [it] [like] [a|the] (chess[ ]board|checker[ ]board|stripes|diagonals)
    reply: >-
      Say the pattern, as in `chessboard`, `stripes` or `diagonals in 3 colours`. Or give a formula in
      the row r and the column c: a chessboard is `(r + c) mod 2`.
  - asked: calculat(o|e)r|use paper
    reply: >-
      Yes, use paper or a calculator whenever it helps. I can also read a sum such as `3*5` as an
      answer.
  - asked: >-
      how (do|can|to) [i|you|u] (save|quit|leave|exit|stop|get out)|(is|does|will) (it|this|my work)
      save[d]|can i (stop|leave|save|come back)
    reply: >-
      Type `quit` to leave. A lesson saves each line as you type it, and goes on from there next
      time.
  - asked: >-
      how (do|can|to) [i|you|u] (go back|undo|delete|change|restart|start again)|can i
      (change|redo|try again|delete)|(get rid of|remove|rub out) [_] (line|move)|
      how do i take (one|it|a tile|a domino) (off|back)
    reply: >-
      `undo` takes back a move or a line of a proof. In a lesson, `back` shows the step before, and
      `again` starts a game or a proof afresh.
  - asked: >-
      how (do|can|to) [i|you|u] (skip|get (a hint|help)|move on|go on|carry on|get to the next)|what
      does (skip|hint) do
    reply: >-
      `hint` gives a nudge, and you can ask again for more. In a lesson, `skip` shows the answer and
      goes on.
  - asked: >-
      capital[s]|(upper|lower)[ ]case|(big|small|little) n|n and n|(do|does) (spaces|spelling)
      matter
    reply: >-
      Spaces do not matter, and nor do capitals in words. But n and N are different letters: a
      capital is usually the number that a game starts with, and the small letter is that number
      now.
  - asked: (use|type|put) x for times|how (do|to) [i|you|u] (type|write|do|put) (times|multiply)
    reply: 'Times is typed `*`, or left out: `3 * n` and `3n` are the same.'
  - asked: >-
      (can|could|does|do|must) _ (be|include) (positive|negative|zero|0|a
      (fraction|decimal)|decimals|any[thing| number])|(are|do) (negatives|negative
      numbers|decimals|fractions) (allowed|count)|(can|do) i (use|include|count)
      (0|zero|negative[s]|decimals|fractions)
    reply: >-
      A letter can be any whole number, 0 and negative ones too, unless the question or the rules
      say otherwise. It is never a fraction.
  - asked: how (do|can|to) [i|you|u] (find|spot|work out|get) (an|the) invariant
    reply: >-
      Play a few moves, and write down the numbers before and after each. Try their sum, a
      difference, or a remainder. If two things change in step, put them together so that the
      changes cancel.
  - asked: >-
      how (do|can|to) [i|you|u] (find|work out|get) [all] [the] (divisors|factors|aliquot parts)
    reply: >-
      Try 1, 2, 3 and so on, and keep those that go in exactly. For 15 that gives 1, 3 and 5, and
      then 15 itself.
  - asked: who('s| is| are) (first|second)
    reply: First is the player who makes the first move, and Second is the other one.
    then: rules
  - asked: why did i (lose|not win)|how did (it|the computer|i) (win|lose)
    reply: >-
      The computer does not make mistakes, and some starts cannot be won at all. Type `again` to try
      other moves, or try a smaller start.
    then: rules
  - asked: >-
      (do|does) (1|one|itself|it itself|the number [itself]) count|(do|should) i (include|count)
      (1|one|itself|the number)
    reply: >-
      1 divides every number, and so does the number itself. But a number is not an aliquot part, or
      proper divisor, of itself.
  - asked: (do|should) i (put|use|need) (commas|spaces)|what order (do|should) i (type|put|write|list)|(be|them) in order
    reply: Commas or spaces between numbers both work, and a list can be in any order.
  - asked: >-
      (what|where) (was|is|did) (the|that) (proof|(last|previous|earlier)
      (one|question|answer)|table|tree|rule|formula)|what did (i|we) (say|put|get|find)|what was the answer
    reply: >-
      In a lesson, `back` shows the step before, and `recap` goes over all that you have found so
      far.
    then: last
  - asked: how (do|to|can) [i|you|u] (colour|color|shade|paint|fill [in] the (gap|blank)|choose an option|answer)
    then: task
  - asked: can i (play|try) (it|first|again|another|some more|the game)
    reply: In a lesson, `again` goes back to the last game that you played, and then returns here.
  - asked: who (are|r) (you|u)|are (you|u) (a|an|real)|what is (oddly|this (program|app))
    reply: >-
      This is oddly, a program in which you play a game, spot what never changes, and prove it. I
      can check mathematics and explain words, but I cannot chat.

# Questions about mathematics that could come up in any lesson. They are matched by telling words.
ideas:
  - asked: [why is 0 even, is zero even or odd, does 0 count as even]
    reply: 0 is even. It is 2 times 0, so it makes no pairs, and nothing is left over.
  - asked: [can a negative number be odd or even, are minus numbers even]
    reply: Yes. -6 is 2 times -3, so it is even, and -5 is one more than that, so it is odd.
  - asked:
      - how can a negative number have a remainder
      - how does mod work with negative numbers
      - can the remainder be negative
    reply: >-
      Go down to the nearest multiple, and count up from there. The multiple of 5 below -2 is -5, and
      -2 is 3 more than that, so `-2 mod 5` is 3. A remainder is never negative.
  - asked: [what is the remainder if the number is smaller, what if it is too small to divide]
    reply: Then it goes in no times, and all of it is left over. So `2 mod 5` is 2.
  - asked: [is 0 a multiple, does 0 count as a multiple, does everything divide 0]
    reply: Yes. 0 is a multiple of every number, since it is that number times 0.
  - asked: [is 0 a whole number, are negative numbers whole numbers]
    reply: Yes. Here the whole numbers are 0, 1, 2 and so on, and -1, -2 and so on too.
  - asked: [what is the opposite of even, what is the opposite of odd, is not even the same as odd]
    reply: Every whole number is odd or even, and none is both. So "not even" is odd, and "not odd" is even.
  - asked: [how do i add up the numbers quickly, is there a quick way to add them all up]
    reply: >-
      Pair the first with the last, the second with the last but one, and so on. From 1 to 8 that makes
      4 pairs of 9, which is 36.
  - asked: [why are there so many parts, why is the proof so long, do i need a reply for every case]
    reply: >-
      Each part closes one way in which the claim could fail, and a single case left out would be a way
      out. `goal` shows what is left.
  - asked: [why does every number divide n!, why does it divide the factorial]
    reply: A factorial is all the numbers up to n multiplied together, so each of them is one of its factors.
  - asked: [is under the same as less than, does less than include the number itself]
    reply: '"Under" and "less than" are `<`, and leave the number itself out. "At most" is `<=`, and takes it in.'
  - asked: [why did my colouring work, why does that colouring work, how does the colouring show it is impossible]
    reply: >-
      Forget where the squares are, and keep only how many there are of each colour. A move can change
      those counts in just a few ways, which I listed. No mixture of those ways turns the counts at
      the start into the counts that the goal needs, so no real moves can either.
  - asked: [why is 1 not prime, does 1 count as a prime]
    reply: A prime has exactly two divisors, and 1 has only one. So the first prime is 2.
  - asked: [how do i check if a number is prime, how do you know it is prime, how do i find a prime]
    reply: >-
      Try dividing it by 2, 3, 5, 7 and so on. You can stop once the number that you try, times
      itself, is too big. If none goes in exactly, it is prime.
  - asked: [how do i work out mod, how do i find the remainder, how do you do mod with big numbers]
    reply: >-
      Find the nearest multiple that is not above your number, and see how far past it you are. For
      `47 mod 9`, that multiple is 45, so the remainder is 2.
  - asked: [why do we use mod, why look at remainders, what is the point of the remainder, why mod 3 and not mod 2]
    reply: >-
      Adding or taking away a multiple of m leaves the remainder by m as it was. So if every move
      changes a number by a multiple of m, the number moves but its remainder stays put. The moves
      tell you which m to choose.
  - asked: [why does odd or even matter, why do we care about parity, what has odd and even got to do with it]
    reply: >-
      A number can change at every move and still stay odd, or stay even. Then you know something
      about the end without playing: an odd start can never reach an even finish.
  - asked: [why does taking away an even number keep it odd, why does adding an even number not change the parity]
    reply: >-
      An even number is whole pairs. Adding or removing pairs never touches the one that is left
      over, so odd stays odd and even stays even.
  - asked: [why is odd times odd odd, why is an odd number squared odd]
    reply: >-
      An odd number of odd groups has an odd number of left-over ones. They pair off but for one, so
      the total is odd. Try 3 groups of 5.
  - asked: [why is 2 times something even, why does 2 times a bracket show it is even, why factorise out the 2]
    reply: >-
      Even means 2 times a whole number. Whatever is in the bracket is a whole number, so writing
      `2(...)` shows that it is even, and `2(...) + 1` that it is odd.
  - asked: [why does the minus change the sign, why does minus minus make plus, how do i take away a bracket]
    reply: >-
      To take away `a - b` is to take away b less than a. So take a, and give b back:
      `10 - (7 - 2)` is `10 - 7 + 2`, which is 5.
  - asked: [why is anything to the power 0 equal to 1, why is 2^0 1]
    reply: Each step down a power divides by the number. 2^3, 2^2 and 2^1 are 8, 4 and 2, so 2^0 is 1.
  - asked: [why is 2 times 2^n 2^(n+1), how do i multiply powers, why does the power go up by 1]
    reply: >-
      A power counts how many copies are multiplied. One more copy adds 1 to it, so `5 * 5^n` is
      `5^(n + 1)`.
  - asked:
      - why are examples not enough
      - why can i not just try lots of numbers
      - i checked it for some numbers is that not a proof
      - does it always work
      - do i have to check all of them
    reply: >-
      Examples cannot tell you that it always works. n^2 + n + 41 is prime for every n from 0 to 39,
      and not for 40. Only a reason that covers every case makes it sure, and that is what a proof is.
  - asked: [why is one counterexample enough, why does one example break it]
    reply: The claim says "every time". So a single case in which it fails makes it false.
  - asked:
      - how do you know it is impossible
      - maybe there is a way we have not tried
      - how can you be sure without trying every way
      - what if i am just bad at it
    reply: >-
      Failing to find a way shows nothing. But if no single move can change something, then no run of
      moves can either. If the goal needs it changed, every way is ruled out at once.
  - asked: [why do we only check one move, how does one move prove it for the whole game]
    reply: >-
      The letters stand for any move, on any board. If no one move changes it, then the first does
      not, nor the second, and so on to the end.
  - asked: [how did you think of that, how would i come up with that myself, how was i supposed to know that]
    reply: >-
      Nobody sees it at once. People try the smallest cases, write down what each step does, and test
      guesses until one survives. The lesson leaves out the guesses that failed.
  - asked: [why colour it, how does colouring help, what do the colours have to do with it, why do colours matter]
    reply: >-
      The colours are ours, and change no rule. They give us something to count. If every move does
      the same thing to the counts, you can tell what they must be at the end, and compare that with
      the goal.
  - asked: [why does r + c make a chessboard, what does r + c mod 2 do, how does a formula make colours, why add the row and the column]
    reply: >-
      The formula is worked out for each square, from its row r and its column c, and equal values get
      the same colour. One step across or down changes r + c by 1, so neighbours differ, and squares
      on a rising diagonal match.
  - asked: [why are opposite corners the same colour]
    reply: >-
      On a square board they lie on one diagonal. A diagonal step is one across and one down, which
      changes the colour twice, so it ends on the colour that it began on.
  - asked: [what are opposite corners, which corners are opposite]
    reply: Opposite corners are at the two ends of a long diagonal, such as top left and bottom right.
  - asked: [if the invariant matches does that mean it is possible, why do equal counts not prove it can be done]
    reply: >-
      An invariant can only say no. If it sees nothing wrong, something else may still be in the way.
      To show that a thing can be done, you have to do it.
  - asked: [why work backwards, why start from the end of the game, how do i work backwards]
    reply: >-
      At the end you know who has won. A position wins if some move leads to a losing one, and loses
      if every move leads to a winning one. So each is settled by smaller ones that you have done.
  - asked: [what if the other player does something different, what if they make a mistake, what if they do not play that]
    reply: >-
      A winning plan has an answer to every move, so it does not matter what they choose. If the
      player who should win slips, the other one can take over the same plan.
  - asked: [why does it matter who goes first, is it better to go first or second]
    reply: >-
      It depends on the start. From a winning position you want to move first. From a losing one you
      want the other player to.
  - asked: [why do we need to show the game ends, is it not obvious that the game stops]
    reply: >-
      Always having a reply only means that you never lose. To win, the game must also stop, and a
      whole number that keeps going down shows that it does.
  - asked: [why can it not go down for ever, why must it stay above 0, why does it have to be a whole number]
    reply: >-
      A whole number that goes down loses at least 1 each time. If it cannot go below 0, it runs out.
      With negatives or fractions it could fall for ever.
  - asked:
      - is induction not cheating
      - are we not assuming what we want to prove
      - why can we assume it is true for n
      - is that not circular
      - is this not cheating
    reply: >-
      The step only shows "if it holds for n, it holds for n + 1". The base makes it true for the first
      value. The step carries that to the second, then the third, and so on to any that you name.
  - asked: [why n + 1, why do we go from n to n + 1, where does n + 1 come from in the step]
    reply: >-
      n + 1 is the next number after n. If the claim always passes to the next number, then from the
      first it reaches them all.
  - asked: [why do we suppose the opposite, why pretend something that is false, how does a contradiction prove it]
    reply: >-
      A claim is either true or false. Right steps from a true start never reach nonsense. So if "it is
      false" leads to nonsense, only "it is true" is left.
  - asked: [why is the contrapositive the same, why can we swap it round, why does proving the contrapositive count]
    reply: >-
      "If P then Q" fails only when P is true and Q is false. "If not Q then not P" fails in just that
      same case. So ruling it out proves both.
  - asked: [why split into cases, how do i know which cases to use, why do we need both cases]
    reply: >-
      Each case gives you one more fact to work with, such as odd or even. Choose the split that
      supplies what you are missing. Together the cases must leave no number out.
  - asked: [why is my step too big, why do i have to write so many lines, it is true so why will it not accept it, why do i have to show working]
    reply: >-
      A true line is not yet a reason. Each line has to follow from those above by one piece of algebra
      or one fact, so that a reader can check it. Write the line that you did in your head.
  - asked: [can i use a different letter, does it matter which letter i use, why is it called k, does it have to be k]
    reply: >-
      Any letter that is not yet in use would do, since it is only a name. Once a line has brought one
      in, keep to it.
  - asked: [why do we want a 2 outside the bracket, why do we factor out a 2, why write it as 2 times something]
    reply: >-
      2 times any whole number is even, and 1 more than that is odd. So a 2 outside the bracket shows which
      it is, whatever the letters stand for.
  - asked: [do i have to do all the cases, do i have to do all three, can i skip a case]
    reply: >-
      Yes, every case needs its own lines, since a number could be in any of them. They often look much alike.
  - asked: [do i have to type it all out again, do i have to write it all again]
    reply: >-
      Only the lines that this part needs. To use something that you have proved, state what it gives here.
  - asked: [what does the colon do, what is the colon for]
    reply: >-
      It ends a heading such as `move:`. In `all(v: v >= 1)` it parts the name for each entry from what is said of it.
  - asked: [can i use the same one as before, can i use what i proved earlier, can i copy the last proof, is it the same as last time]
    reply: >-
      Reusing an idea is good mathematics, so try it. I check it afresh, and will say where it fails
      if this problem is different. `recap` shows what you found before.
  - asked: [how can i answer without knowing n, how can i answer if i do not know the number]
    reply: >-
      Try it with a few numbers in place of the letter, and notice what you do each time. Then write
      that same working with the letter.
  - asked: [can i write it in words, do i have to use symbols, can i explain in english]
    reply: >-
      Yes, say one short thing at a time. I show how I read it, and what I cannot read does not count
      as a try.
  - asked: [when would i use this in real life, is this on the exam, what is this useful for]
    reply: >-
      The games are practice in being sure of something. The same arguments show that a program stops,
      that a check digit catches slips, and that a job cannot be done, before anyone wastes time on it.
  - asked: [how does the computer know, how does the computer choose its move, is the computer cheating]
    reply: >-
      It keeps to the same rules as you. It looks ahead through every way that the game can go, which
      a proof lets you do without the search.
  - asked: [is there more than one answer, does it matter which one i give, can there be two right answers]
    reply: >-
      Often there is. I judge an answer by what it means, so any that fits the question is right. If
      a question wants them all, it says so.

# Words that come to the same thing in a question.
alike:
  - colour color coloured colored shade paint
  - dark black grey shaded
  - light white
  - same equal match identical alike
  - different differ unequal
  - change flip switch swap alternate
  - square cell space spot
  - tile domino dominos piece
  - sum total
  - add plus
  - subtract minus take remove
  - difference gap
  - multiply times product
  - divisor factor
  - divide divisible multiple
  - remainder mod modulo leftover
  - negative minus
  - bigger larger greater higher more biggest largest
  - smaller less fewer lower smallest least
  - drop fall decrease down lower shrink
  - rise increase grow
  - win winner won beat
  - lose loser loss lost
  - end finish stop over
  - start begin beginning first
  - prove proof show
  - suppose assume pretend
  - impossible possible
  - always every
  - matter care point important useful help
  - opposite reverse
  - move turn jump
  - pile heap
  - stone counter
  - neighbour neighbor adjacent beside next touching
  - diagonal diagonally slanting
  - middle centre center
  - mirror copy reflect symmetry
  - formula expression equation
  - rule allowed
  - check test try
  - earlier before previous last
  - computer opponent
  - double twice
  - half halve
  - forever infinite endless
