// Multiplies terms out, as a person would on paper. The kernel's polynomials are not used, because
// these keep terms about a board, fractions and the order in which things were written.
#ifndef PROOF_EXPAND_H
#define PROOF_EXPAND_H

#include "trusted/terms/expr.h"

// With like terms collected. A term that would grow too large is returned as it is.
const Expr *expand_term(Arena *arena, const Expr *term);

// A claim multiplied out, with each product of unknowns replaced by a name that stands for it. So
// is each abs, min and max, unless `keep_signs`.
const Expr *expand_as_linear(Arena *arena, const Expr *claim, bool keep_signs);

#endif
