// Guesses at remainders that play from one start never leaves, such as "n mod 3 is never 0".
#ifndef TUTOR_DISCOVER_RESIDUES_H
#define TUTOR_DISCOVER_RESIDUES_H

#include "tutor/discover/forms.h"

// Each is a claim with the condition on the start that it seems to need, the simplest first.
// `samples` are from many starts, and `kept` is what is already known.
ExprList residue_guesses(Arena *arena, const Setup *setup, const Snapshots *samples,
                         const KeptList *kept);

#endif
