// The verdict on a claim. It is "proved" only with two theorems: one that the claim has a meaning,
// and one that it holds.
#ifndef TRUSTED_KERNEL_VERDICT_H
#define TRUSTED_KERNEL_VERDICT_H

#include "trusted/kernel/theorem.h"

typedef enum { VERDICT_PROVED, VERDICT_REFUTED, VERDICT_UNKNOWN } Verdict;

// That the facts give the goal a meaning. Its goal is EXPR_TRUE when there is nothing to show.
Sequent verdict_meaning(Arena *arena, const Sequent *claim);

// VERDICT_PROVED or VERDICT_UNKNOWN. Either theorem may be NULL.
Verdict verdict_from(Arena *arena, const Sequent *claim, const Theorem *of_meaning,
                     const Theorem *of_claim);

#endif
