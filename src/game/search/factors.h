// Primes and divisors of machine integers.
#ifndef GAME_SEARCH_FACTORS_H
#define GAME_SEARCH_FACTORS_H

#include <stdint.h>

#include "base/memory.h"

// Start from {0}. It builds a table of factors once doing without has cost as much.
typedef struct {
    uint16_t *least; // for each odd number below `end`: its least prime factor, or 0 for a prime
    uint64_t end;
    uint64_t work_without;
} Sieve;

void sieve_free(Sieve *sieve);
void sieve_extend(Sieve *sieve, uint64_t end); // takes a byte a number; `end` is below 2^32

// These add the steps that they take to `work`.
bool sieve_is_prime(Sieve *sieve, int64_t number, uint64_t *work);
uint64_t sieve_least_factor(Sieve *sieve, uint64_t number, uint64_t from, uint64_t *work);

// No number up to DIVISORS_LARGEST has more than DIVISORS_MOST divisors.
#define DIVISORS_LARGEST INT64_C(10000000000000)
enum { DIVISORS_MOST = 10752 };

// The positive divisors of a number, found a few at a time and in no order.
typedef struct {
    uint64_t rest;  // the part of the number that is not yet factorised
    uint64_t prime; // the last factor found
    size_t stride;  // how many divisors each further power of that prime brings
    size_t count;
    int64_t found[DIVISORS_MOST];
} Divisors;

static inline void divisors_start(Divisors *divisors, int64_t number) {
    divisors->rest = (uint64_t)number;
    divisors->prime = 1;
    divisors->found[0] = 1;
    divisors->count = 1;
}

// Adds more to `found`, unless all are there. It is the inner loop of games about divisors.
static inline bool divisors_grow(Divisors *divisors, Sieve *sieve, uint64_t *work) {
    uint64_t rest = divisors->rest, prime = 2;
    if (rest == 1)
        return false;
    if (rest % 2 == 0) {
        divisors->rest = rest / 2;
    } else if (rest < sieve->end) {
        prime = sieve->least[rest / 2] ? sieve->least[rest / 2] : rest;
        divisors->rest = (uint32_t)rest / (uint32_t)prime;
    } else {
        prime = sieve_least_factor(sieve, rest, divisors->prime, work);
        divisors->rest = rest / prime;
    }
    size_t count = divisors->count;
    size_t stride = prime == divisors->prime ? divisors->stride : count;
    for (size_t i = count; i < count + stride; i++)
        divisors->found[i] = divisors->found[i - stride] * (int64_t)prime;
    divisors->prime = prime;
    divisors->stride = stride;
    divisors->count = count + stride;
    return true;
}

#endif
