// Opens abs, min and max only where the sign is known, so that the prover cannot split on it.
#ifndef TUTOR_SIZE_STEP_SIGNS_H
#define TUTOR_SIZE_STEP_SIGNS_H

#include "trusted/kernel/theorem.h"

// Each of the others becomes a name, of which only the plain bounds are known, such as |x| >= x.
Sequent step_open_known_signs(Arena *arena, const Sequent *sequent);

#endif
