// Decides whether inequalities have a solution in fractions, taking each monomial as an unknown of
// its own.
#ifndef LOGIC_PROVER_SIMPLEX_H
#define LOGIC_PROVER_SIMPLEX_H

#include "logic/prover/branch.h"

// A contradiction, or NULL.
const Derived *simplex_refute(SearchBranch *branch, const FactList *inequalities);

// Likewise; and if there is a solution, it becomes the branch's model, rounded down.
const Derived *simplex_solve(SearchBranch *branch, const FactList *inequalities);

#endif
