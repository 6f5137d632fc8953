// What the search can read off the definition of a call or an xor.
#ifndef LOGIC_PROVER_CALLS_H
#define LOGIC_PROVER_CALLS_H

#include "logic/prover/branch.h"

// The calls of the same function that this one is defined by.
TermList calls_below(SearchBranch *branch, const Term *call);

// The most steps back that a definition goes, among the calls in a term; 0 if it has none.
int64_t calls_reach(SearchBranch *branch, const Term *term);

#endif
