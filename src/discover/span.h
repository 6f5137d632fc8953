// Whether a row of numbers is a combination of earlier rows, modulo a prime.
#ifndef DISCOVER_SPAN_H
#define DISCOVER_SPAN_H

#include "base/memory.h"

// Independence modulo this prime stands in for independence over the fractions.
enum { LARGE_PRIME = 1000000007 };

// Start from (RowSpan){.prime = p, .width = n}.
typedef struct {
    long prime;
    size_t width;
    LIST(long *) rows; // each is 0 wherever an earlier one has its first entry
} RowSpan;

// False, and nothing changes, if the row is such a combination.
bool span_add(Arena *arena, RowSpan *span, const long *row);

#endif
