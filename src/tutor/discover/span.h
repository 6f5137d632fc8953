// Whether a row of numbers is a combination of earlier rows, modulo a prime.
#ifndef TUTOR_DISCOVER_SPAN_H
#define TUTOR_DISCOVER_SPAN_H

#include "base/memory.h"

// Independence modulo this prime stands in for independence over the fractions.
enum { LARGE_PRIME = 1000000007 };

// Start from (RowSpan){.prime = p, .width = n}.
typedef struct {
    int64_t prime;
    size_t width;
    LIST(int64_t *) rows; // each is 0 wherever an earlier one has its first entry
} RowSpan;

// False, and nothing changes, if the row is such a combination.
bool span_add(Arena *arena, RowSpan *span, const int64_t *row);

#endif
