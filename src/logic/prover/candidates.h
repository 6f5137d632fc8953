// Terms worth trying for the variable of a quantifier.
#ifndef LOGIC_PROVER_CANDIDATES_H
#define LOGIC_PROVER_CANDIDATES_H

#include "logic/prover/branch.h"

// Closed integers, the most promising first, for a body with one loose variable.
TermList candidates_for(SearchBranch *branch, Arena *arena, const Term *body);

#endif
