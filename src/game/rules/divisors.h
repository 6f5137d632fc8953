// The divisors of a number, found by factoring it.
#ifndef GAME_RULES_DIVISORS_H
#define GAME_RULES_DIVISORS_H

#include "base/memory.h"

// Lists the positive divisors of a number that is not 0, in ascending order. False if it is too
// hard to factor in a moment, or has too many divisors to hold.
bool divisors_of(Arena *arena, mpz_srcptr number, IntegerList *divisors);

#endif
