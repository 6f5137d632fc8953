// What to say when a claim is neither proved nor refuted.
#ifndef TUTOR_WHY_ADVICE_H
#define TUTOR_WHY_ADVICE_H

#include "trusted/kernel/theorem.h"

// Whole sentences: what was tried, and a way forward that suits the claim.
const char *advice_for(Arena *arena, const Sequent *sequent);

#endif
