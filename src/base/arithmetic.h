// Small sums on machine integers, and the way between those and GMP's. They are inline because
// searches call them in their inner loops. GMP's own `_si` calls take a `long`, which has only 32
// bits in a browser, so every int64_t goes through these instead.
#ifndef BASE_ARITHMETIC_H
#define BASE_ARITHMETIC_H

#include <inttypes.h>
#include <stdbool.h>
#include <stddef.h>

#include <gmp.h>

static inline size_t size_min(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline size_t size_max(size_t a, size_t b) {
    return a > b ? a : b;
}

// a - b, or 0.
static inline size_t size_less(size_t a, size_t b) {
    return a > b ? a - b : 0;
}

// It may not be INT64_MIN.
static inline int64_t int64_abs(int64_t a) {
    return a < 0 ? -a : a;
}

// Never negative. Neither number may be INT64_MIN.
static inline int64_t int64_gcd(int64_t a, int64_t b) {
    while (b != 0) {
        const int64_t remainder = a % b;
        a = b;
        b = remainder;
    }
    return int64_abs(a);
}

enum { LIMBS_IN_64_BITS = 64 / GMP_NUMB_BITS };

typedef struct {
    mpz_t integer;
    mp_limb_t limbs[LIMBS_IN_64_BITS];
} IntegerRoom;

// A read-only integer that lasts as long as `room`, and needs no mpz_clear.
static inline mpz_srcptr integer_in(IntegerRoom *room, int64_t value) {
    const uint64_t magnitude = value < 0 ? UINT64_C(0) - (uint64_t)value : (uint64_t)value;
    for (int i = 0; i < LIMBS_IN_64_BITS; i++)
        room->limbs[i] = (mp_limb_t)(magnitude >> (i * GMP_NUMB_BITS));
    return mpz_roinit_n(room->integer, room->limbs,
                        value < 0 ? -LIMBS_IN_64_BITS : LIMBS_IN_64_BITS);
}

// Its length in words of 64 bits. Budgets count these, since the size of GMP's limbs varies.
static inline size_t integer_words(mpz_srcptr integer) {
    return (mpz_size(integer) + LIMBS_IN_64_BITS - 1) / LIMBS_IN_64_BITS;
}

// One such word of its absolute value, counting from the lowest.
static inline uint64_t integer_word(mpz_srcptr integer, size_t index) {
    uint64_t word = 0;
    for (int i = 0; i < LIMBS_IN_64_BITS; i++)
        word |= (uint64_t)mpz_getlimbn(integer, (mp_size_t)index * LIMBS_IN_64_BITS + i)
                << (i * GMP_NUMB_BITS);
    return word;
}

static inline uint64_t integer_magnitude(mpz_srcptr integer) {
    return integer_word(integer, 0);
}

static inline bool integer_fits(mpz_srcptr integer) {
    return mpz_size(integer) <= LIMBS_IN_64_BITS &&
           integer_magnitude(integer) <= (uint64_t)INT64_MAX + (mpz_sgn(integer) < 0);
}

// It must fit.
static inline int64_t integer_get(mpz_srcptr integer) {
    const uint64_t magnitude = integer_magnitude(integer);
    return (int64_t)(mpz_sgn(integer) < 0 ? UINT64_C(0) - magnitude : magnitude);
}

static inline void integer_set(mpz_ptr integer, int64_t value) {
    IntegerRoom room;
    mpz_set(integer, integer_in(&room, value));
}

// Below, at or above 0, as `integer` is below, at or above `value`.
static inline int integer_compare(mpz_srcptr integer, int64_t value) {
    if (!integer_fits(integer))
        return mpz_sgn(integer);
    const int64_t small = integer_get(integer);
    return (small > value) - (small < value);
}

#if __SIZEOF_LONG__ < 8
#include "base/wide_gmp.h"
#endif

#endif
