// A way forward from a line that was neither proved nor refuted.
#ifndef PROOF_ADVICE_H
#define PROOF_ADVICE_H

#include "trusted/obligation/obligation.h"

// One or two whole sentences, in the user's terms.
const char *advice_on(Arena *arena, const Obligation *obligation);

#endif
