// Decides whether inequalities have a solution in fractions, taking each monomial as an unknown of
// its own.
#ifndef PROVER_SIMPLEX_H
#define PROVER_SIMPLEX_H

#include "prover/branch.h"

// A contradiction, or NULL.
const Fact *simplex_refute(Branch *branch, const FactList *inequalities);

// Likewise; and if there is a solution, it becomes the branch's model, rounded down.
const Fact *simplex_solve(Branch *branch, const FactList *inequalities);

#endif
