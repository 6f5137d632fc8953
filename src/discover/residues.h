// Guesses at remainders that play from one start never leaves, such as "n mod 3 is never 0".
#ifndef DISCOVER_RESIDUES_H
#define DISCOVER_RESIDUES_H

#include "discover/forms.h"

// Each is a claim with the condition on the start that it seems to need, the simplest first.
// `samples` are from many starts, and `kept` is what is already known.
ExprList residue_guesses(Arena *arena, const Setup *setup, const Snapshots *samples,
                         const KeptList *kept);

// "term mod m" is one of those that are marked; there is at least one mark and one gap.
const Expr *residue_claim(Arena *arena, const Expr *term, long modulus, const bool *marked);
const Expr *residue_is(Arena *arena, const Expr *term, long modulus, long remainder);

long residue_of(long value, long modulus);

#endif
