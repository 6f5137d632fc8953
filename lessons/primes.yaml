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
      - asked: [why do they get rarer, what does rarer mean]
        reply: >-
          They get further apart, on the whole. A bigger number has more smaller primes that might
          divide it.
      - asked: [do 90 and 100 count, is there more than one]
        reply: Look at 91 to 99. Any prime among them will do.
      - asked: [how do i work it out, how do i find one]
        reply: Take the numbers from 91 to 99 in turn. Cross out any that 2, 3, 5 or 7 divides.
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
      - asked: [how do i find it, how do i work it out, is there a quick way]
        reply: >-
          Think of an easier job first. Which number would leave the remainder 0 all three times?
          Yours is close to it.
      - asked: [does it have to work for all three, is it the same number each time]
        reply: One number must leave 1 over with 2, with 3 and with 5.
      - asked: [does it have to be prime, is there more than one answer]
        reply: It need not be prime. Many numbers work, and any of them will do.
      - asked: [why dodge the primes, why are we doing this]
        reply: If none of the primes that we know divides a number, then some new prime must.
      - asked: [why above 1, why can it not be 1]
        reply: >-
          1 itself leaves the remainder 1 each time, but it has no prime factor, so it is no use to
          us.
      - asked: [why 2 3 and 5]
        reply: They are the first three primes. The same trick will work for any list of primes.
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
      - asked: [why j and k, why a different letter, what are j and k]
        reply: >-
          j is how many times d goes into n, and k is how many times it goes into n + 1. Those
          differ, so each needs its own letter.
      - asked: [why is d <= 1 a problem, why is that a contradiction]
        reply: We were given that d > 1. It cannot also be at most 1, so what we supposed is false.
      - asked: [what is d, what does went into mean]
        reply: >-
          d is any number above 1 that goes into n. That means that it divides n, with nothing left
          over.
      - asked:
          - what goes in the brackets
          - how do i get 1 = d times something
          - how do i work it out
          - where does the 1 come from
        reply: >-
          1 is n + 1 take away n. Write each of those as d times a letter, and take the d outside a
          bracket.
    lead-up:
      - ask: 7 divides both 7j and 7k. The gap between them is 7k - 7j, which is 7 times what?
        id: meet-gap
        equals: k - j
        hints:
          - 70 - 21 is 7 times 10, less 7 times 3. How many sevens is that?
        explain: So a number that divides two others also divides the gap between them.
        questions:
          - asked: [what are j and k, what does 7j mean]
            reply: >-
              j and k are any whole numbers. 7j is 7 times j, so 7j and 7k are any two multiples of
              7.
          - asked: [how do i take out the 7, how do i work it out]
            reply: >-
              You have k sevens, and take j sevens away. Say how many sevens are left, using the
              letters.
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
      - asked: [how do i work out 4! + 1, how do i work it out]
        reply: >-
          Multiply the numbers from 1 to 4 together, and add 1. Then see whether any smaller number
          above 1 divides it.
      - asked: [why is 3! + 1 7, why is 2! + 1 3]
        reply: >-
          2! is 1 times 2, which is 2. 3! is 1 times 2 times 3, which is 6. Then add 1 to each.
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
    questions:
      - asked: [why is 5! + 1 121, where does 121 come from]
        reply: 5! is 1 times 2 times 3 times 4 times 5, which is 120. Then add 1.
      - asked: [how do i find it, which primes do i try, how do i work it out]
        reply: >-
          Divide 121 by each prime in turn, until one leaves nothing over. Those up to 5 all leave
          1.
      - asked: [why not just 121, why can it not be 121]
        reply: >-
          121 does divide itself, but the answer must be prime. Look for a smaller number that goes
          into it.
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
      - asked: [where does q come from, why does d have a prime factor]
        reply: >-
          d is smaller than m, so the claim is known for d already. That gives a prime that divides
          d, and we call it q.
      - asked: [where does d come from, why is there a d]
        reply: m is not prime, so some number between 1 and m divides it. We call that number d.
      - asked: [why use p = m]
        reply: If m is prime, then it is its own prime factor.
      - asked: [why do we need a prime factor, why prove this]
        reply: >-
          n! + 1 may not be prime itself. The new prime will be one of its factors, so we must know
          that it has one.
    lead-up:
      - ask: 1001 is 13 times 77, and 77 is not prime. Find a prime that divides 77, and check that it divides 1001 too.
        id: meet-chain
        such-that: p is prime and p divides 77
        model: 7
        hints:
          - 77 is in the 11 times table.
        explain: A divisor of a divisor is a divisor. That fact is called `divisor_chain`.
        questions:
          - asked: [why 1001, why does it divide 1001 too]
            reply: >-
              1001 is just an example. It is 13 lots of 77, so whatever goes into 77 goes into it
              too.
          - asked: [how do i work it out, which primes do i try]
            reply: Divide 77 by 2, 3, 5 and so on, until one leaves nothing over.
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
      - asked: [why suppose q <= n]
        reply: >-
          We want q to be bigger than n. So we pretend that it is not, and reach something
          impossible.
      - asked: [why does q divide n!]
        reply: >-
          We supposed that q is at most n. So it is one of the numbers that are multiplied to make
          n!.
      - asked: [what is q, what is the difference between p and q, why use p = q]
        reply: >-
          q is a prime factor of n! + 1. The theorem asks for some prime p above n, and `use p = q`
          says that q will do.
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
    questions:
      - asked: [what does the next prime mean]
        reply: It is the very first prime above n, with no other in between.
      - asked: [is the friend right, how do i work it out]
        reply: Test each option on n = 3 and n = 4. What we proved must be true for both.
      - asked: [why is it not always prime]
        reply: >-
          It dodges only the numbers from 2 to n. A bigger number may still divide it, as 5 divides
          4! + 1.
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
          - asked: [why take 1 away, why n! - 1]
            reply: >-
              n! - 1 is next to n!, just as n! + 1 is. So it too dodges every number from 2 to n.
          - asked: [what do i suppose, what is the opposite of bigger, how do i work it out]
            reply: >-
              You want to show that q is bigger than n. Suppose that it is not, and write that with
              a sign such as `<` or `<=`.
