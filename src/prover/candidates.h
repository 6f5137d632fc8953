// Terms worth trying for the variable of a quantifier.
#ifndef PROVER_CANDIDATES_H
#define PROVER_CANDIDATES_H

#include "prover/branch.h"

// Closed integers, the most promising first, for a body with one loose variable.
TermList candidates_for(Branch *branch, Arena *arena, const Term *body);

#endif
