#include "game/search/factors.h"

#include <stdlib.h>

enum {
    LARGEST_UNASKED_SIEVE = 1 << 25,
    BLOCK = 1 << 14,    // entries sieved together, to stay in the cache
    MOST_PRIMES = 6542, // below 2^16
    DIVISIONS_IN_A_STEP = 4,
    STEPS_FOR_PRIME_TEST = 30,
};

void sieve_free(Sieve *sieve) {
    free(sieve->least);
    *sieve = (Sieve){0};
}

typedef struct {
    uint16_t prime;
    size_t next; // the entry of its next odd multiple
} Stride;

static size_t list_odd_primes(Stride *strides, uint64_t end) {
    size_t count = 0;
    for (size_t odd = 3; odd * odd < end; odd += 2) {
        size_t i = 0;
        while (i < count && odd % strides[i].prime != 0)
            i++;
        if (i == count)
            strides[count++] = (Stride){(uint16_t)odd, odd * odd / 2};
    }
    return count;
}

void sieve_extend(Sieve *sieve, uint64_t end) {
    if (end <= sieve->end)
        return;
    sieve_free(sieve);
    size_t entries = end / 2 + 1;
    uint16_t *least = heap_new(entries, sizeof *least);
    Stride *strides = heap_new(MOST_PRIMES, sizeof *strides);
    size_t count = list_odd_primes(strides, end);
    for (size_t block = 0; block < entries; block += BLOCK) {
        size_t stop = block + BLOCK < entries ? block + BLOCK : entries;
        for (size_t i = count; i-- > 0;) { // the least prime writes last
            Stride stride = strides[i];
            for (; stride.next < stop; stride.next += stride.prime)
                least[stride.next] = stride.prime;
            strides[i] = stride;
        }
    }
    free(strides);
    *sieve = (Sieve){.least = least, .end = end};
}

static void note_work(Sieve *sieve, uint64_t number, uint64_t steps, uint64_t *work) {
    *work += steps;
    sieve->work_without += steps;
    if (number < LARGEST_UNASKED_SIEVE && sieve->work_without > number / 8)
        sieve_extend(sieve,
                     2 * number < LARGEST_UNASKED_SIEVE ? 2 * number : LARGEST_UNASKED_SIEVE);
}

// Of an odd number that has no factor below `from`.
uint64_t sieve_least_factor(Sieve *sieve, uint64_t number, uint64_t from, uint64_t *work) {
    uint64_t first = from < 3 ? 3 : from, factor = first;
    while (factor * factor <= number && number % factor != 0)
        factor += 2;
    note_work(sieve, number, 1 + (factor - first) / 2 / DIVISIONS_IN_A_STEP, work);
    return factor * factor <= number ? factor : number;
}

bool sieve_is_prime(Sieve *sieve, int64_t number, uint64_t *work) {
    if (number < 3 || number % 2 == 0)
        return number == 2;
    if ((uint64_t)number < sieve->end)
        return sieve->least[number / 2] == 0;
    note_work(sieve, (uint64_t)number, STEPS_FOR_PRIME_TEST, work);
    mp_limb_t limb = (mp_limb_t)number;
    mpz_t value;
    return mpz_probab_prime_p(mpz_roinit_n(value, &limb, 1), 24) > 0; // exact below 2^64
}
