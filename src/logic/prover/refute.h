// The main loop of the search: settle, make a model, and let a tactic rule that model out.
#ifndef LOGIC_PROVER_REFUTE_H
#define LOGIC_PROVER_REFUTE_H

#include "logic/prover/branch.h"

// A contradiction, or NULL. The branch is left with more facts than it had.
const Derived *refute(SearchBranch *branch);

// The opposite of a claim, or a contradiction that does not need the claim, or NULL.
const Derived *refute_case(const SearchBranch *branch, const Term *claim);

#endif
