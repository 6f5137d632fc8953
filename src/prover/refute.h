// The main loop of the search: settle, make a model, and let a tactic rule that model out.
#ifndef PROVER_REFUTE_H
#define PROVER_REFUTE_H

#include "prover/branch.h"

// A contradiction, or NULL. The branch is left with more facts than it had.
const Fact *refute(Branch *branch);

// The opposite of a claim, or a contradiction that does not need the claim, or NULL.
const Fact *refute_case(const Branch *branch, const Term *claim);

#endif
