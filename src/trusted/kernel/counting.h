// Long counts, such as of the divisors of 30^4, worked out in machine integers.
#ifndef TRUSTED_KERNEL_COUNTING_H
#define TRUSTED_KERNEL_COUNTING_H

#include "trusted/kernel/term.h"

// The value of a closed sum. False if it has a name in it, a kind of term that is not dealt with
// here, a number past 64 bits, or more than a million terms.
bool count_up(TermStore *store, const Term *sum, int64_t *value);

#endif
