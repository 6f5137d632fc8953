// Small sums on machine integers. They are inline because searches call them in their inner loops.
#ifndef BASE_ARITHMETIC_H
#define BASE_ARITHMETIC_H

#include <stdlib.h>

_Static_assert(sizeof(long) == 8, "oddly needs a 64-bit system: searches pack boards into a long");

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

// Never negative. Neither number may be LONG_MIN.
static inline long long_gcd(long a, long b) {
    while (b != 0) {
        const long remainder = a % b;
        a = b;
        b = remainder;
    }
    return labs(a);
}

#endif
