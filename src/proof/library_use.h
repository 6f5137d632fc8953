// Settles a claim that the prover could not, if it follows at once from a named fact.
#ifndef PROOF_LIBRARY_USE_H
#define PROOF_LIBRARY_USE_H

#include "trusted/terms/expr.h"

// The name of a fact such that the one-line proof `CLAIM by NAME` checks; or NULL.
const char *library_fact_proving(Arena *arena, const Expr *claim);

#endif
