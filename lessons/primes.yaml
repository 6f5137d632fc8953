lesson: primes
title: The primes never end
minutes: 25
learnt:
  - No number above 1 divides both n and n + 1.
  - n! + 1 need not be prime, but its prime factors are all bigger than n. So there is no biggest prime.
steps:
  - ask: The primes begin 2, 3, 5, 7, 11, and get rarer as you go on. Find a prime between 90 and 100.
    id: find-one
    such-that: p is prime and 90 < p < 100
    model: 97
    hints:
      - Leave out the even numbers, and 95.
      - Try dividing the rest by 3, and by 7.
    mistakes:
      - answer: 91
        say: It looks prime, but it is 7 times 13.
      - answer: 93
        say: 93 is 3 times 31.
      - answer: 99
        say: 99 is 9 times 11.
    explain: It is the only one there. Might the primes run out altogether?
    questions:
      - asked: why is 1 not prime
        reply: A prime has exactly two divisors, and 1 has only one.
  - ask: Let us build a number that dodges the small primes. Find an n above 1 that leaves the remainder 1 when you divide it by 2, by 3 and by 5.
    id: dodge
    such-that: n > 1 and n mod 2 = 1 and n mod 3 = 1 and n mod 5 = 1
    model: 31
    hints:
      - First find a number that 2, 3 and 5 all divide.
      - Multiply them together, and then add 1.
    mistakes:
      - answer: 30
        say: That leaves 0 each time. You are very close.
      - answer: 11
        say: That works for 2 and 5, but dividing by 3 leaves 2.
    questions:
      - asked: what does dodge mean
        reply: A number dodges a prime if that prime does not divide it.
      - asked: why add 1
        reply: >-
          A multiple of d leaves nothing over. One more than that leaves 1 over, so d cannot divide
          it.
  - prove: Adding 1 always dodges a divisor. If d went into both n and n + 1, it would go into the gap between them. Fill the gaps.
    id: neighbours
    theorem: d > 1 and d divides n implies d does not divide n + 1
    provided: |
      suppose d divides n + 1
        obtain j such that n = dj
        obtain k such that n + 1 = ___
        1 = d(___)
        so d divides 1
        d <= 1 by divisor_size
      contradiction
      qed
    model: |
      suppose d divides n + 1
        obtain j such that n = dj
        obtain k such that n + 1 = dk
        1 = d(k - j)
        so d divides 1
        d <= 1 by divisor_size
      contradiction
      qed
    hints:
      - We supposed that n + 1 is d times something. Call that something k.
      - Take n from n + 1, to get 1 = dk - dj. Then take out the d.
    mistakes:
      - answer: j - k
        say: That gives n - (n + 1), which is -1. Take them the other way round.
    questions:
      - asked: [why would d divide 1, why does it divide the gap]
        reply: >-
          n is some number of d's, and so is n + 1. Taking one from the other leaves a whole number
          of d's.
      - asked: what is divisor_size
        reply: It is the fact that a divisor of a positive number is no bigger than that number.
    lead-up:
      - ask: 7 divides both 7j and 7k. The gap between them is 7k - 7j, which is 7 times what?
        id: meet-gap
        equals: k - j
        hints:
          - 70 - 21 is 7 times 10, less 7 times 3. How many sevens is that?
        explain: So a number that divides two others also divides the gap between them.
    twin:
      prove: Now show that nothing above 2 divides both n and n + 2. Fill the gaps.
      id: neighbours-twin
      theorem: d > 2 and d divides n implies d does not divide n + 2
      provided: |
        suppose d divides n + 2
          obtain j such that n = dj
          obtain k such that n + 2 = ___
          2 = d(___)
          so d divides 2
          d <= 2 by divisor_size
        contradiction
        qed
      model: |
        suppose d divides n + 2
          obtain j such that n = dj
          obtain k such that n + 2 = dk
          2 = d(k - j)
          so d divides 2
          d <= 2 by divisor_size
        contradiction
        qed
  - predict: Every number from 1 to n divides n!, so n! + 1 dodges all of those from 2 to n. Now 2! + 1 is 3, and 3! + 1 is 7. Both are prime. Is 4! + 1 prime?
    id: always-prime
    introduces: factorial
    with: {n: 4}
    of: n! + 1 is prime
    hints:
      - 4! is 1 times 2 times 3 times 4.
      - So the number is 25.
    explain: 25 is 5 times 5. So the new number need not be prime. But 5 is a prime, and it is bigger than 4.
    questions:
      - asked: [why use a factorial, why multiply them all together]
        reply: >-
          It makes one number that all of 1 to n divide. Then adding 1 dodges all of them from 2 up,
          at once.
  - ask: 5! + 1 is 121. Find a prime that divides it.
    id: new-prime
    such-that: p is prime and p divides 121
    model: 11
    hints:
      - There is no need to try 2, 3 or 5.
      - 121 is a square.
    mistakes:
      - answer: 121
        say: That divides it, but is not prime. It is a square.
      - answer: 7
        say: 7 times 17 is 119, which leaves 2 over.
    explain: Again the prime is bigger than n. It has to be, since every prime up to n was dodged.
  - walk: >-
      We need to know that there always is a prime factor. A number that is not prime has a smaller
      divisor, and by strong induction that has a prime factor. The proof is kept as `prime_factor`.
    id: has-a-factor
    theorem: "n >= 1 implies forall m: 2 <= m <= n implies exists p: p is prime and p divides m"
    model: |
      induction on n from 1
      step:
        assume 2 <= m <= n + 1
        case m is prime:
          use p = m
        case m is not prime:
          obtain d such that 1 < d < m and d divides m
          obtain q such that q is prime and q divides d
          q divides m by divisor_chain
          use p = q
      qed
    questions:
      - asked: why does every number have a prime factor
        reply: >-
          If it is not prime, it has a smaller divisor. If that is not prime, do the same again. The
          divisors shrink, so you must reach a prime.
    lead-up:
      - ask: 1001 is 13 times 77, and 77 is not prime. Find a prime that divides 77, and check that it divides 1001 too.
        id: meet-chain
        such-that: p is prime and p divides 77
        model: 7
        hints:
          - 77 is in the 11 times table.
        explain: A divisor of a divisor is a divisor. That fact is called `divisor_chain`.
  - walk: Put it together. Whatever n someone names, there is a bigger prime. Each name after `by` is a fact that is already proved.
    id: endless
    theorem: "n >= 1 implies exists p: p is prime and p > n"
    model: |
      n! >= 1 by factorial_positive
      obtain q such that q is prime and q divides n! + 1 by prime_factor
      suppose q <= n
        q divides n! by factorial_factor
        q divides 1 by common_divisor
      contradiction
      use p = q
      qed
    questions:
      - asked: [why does q divide 1, where is the contradiction]
        reply: >-
          q would divide both n! and n! + 1, and so the gap between them, which is 1. But a prime is
          at least 2.
      - asked: [how does that show there are infinitely many, why do the primes never end]
        reply: If there were a biggest prime, call it n. The proof then finds a bigger one.
  - choose: A friend says, "So n! + 1 is always a new prime." What did we really prove?
    id: what-it-says
    options:
      - That it is always prime.
      - That it has a prime factor bigger than n.
      - That it is the next prime after n.
    answer: That it has a prime factor bigger than n.
    hints:
      - Remember 25 and 121.
      - In the proof, which number was the prime?
    mistakes:
      - answer: That it is always prime.
        say: 4! + 1 is 25. The prime in the proof was q.
      - answer: That it is the next prime after n.
        say: 3! + 1 is 7, which jumps over 5.
    explain: That is enough, since it shows that no prime is the biggest. Euclid gave a proof like this about 2300 years ago.
    paraphrases:
      b: >
        (bigger|larger|new) prime (factor|divisor) |
        (bigger|larger) prime (divides|goes into) |
        (factor[s]|divisor[s]) (is|are) (bigger|larger|more)
    lead-up:
      - prove: >-
          Your turn. Taking 1 away dodges divisors too, so show that a prime factor of n! - 1 is bigger
          than n. Fill the gaps.
        id: one-less
        theorem: "n >= 3 and n! >= 3 implies exists p: p is prime and p > n and p divides n! - 1"
        provided: |
          obtain q such that q is prime and q divides n! - 1 by prime_factor
          suppose ___
            q divides ___ by factorial_factor
            q divides 1 by common_divisor
          contradiction
          use p = ___
          qed
        model: |
          obtain q such that q is prime and q divides n! - 1 by prime_factor
          suppose q <= n
            q divides n! by factorial_factor
            q divides 1 by common_divisor
          contradiction
          use p = q
          qed
        hints:
          - You want q > n. Suppose the opposite.
          - Every number from 1 to n divides n!.
          - Which letter stands for the prime that you found?
        mistakes:
          - answer: q > n
            say: That is what you want to show. Suppose its opposite.
        questions:
          - asked: [why does q divide 1, where is the contradiction]
            reply: >-
              q would divide both n! and n! - 1, and so the gap between them, which is 1. But a
              prime is at least 2.
          - asked: [why n! >= 3, why must n be at least 3]
            reply: 2! - 1 is 1, which has no prime factor. From 3! - 1 on, there is one.
