// The steps that open and close no block: a claim, `let`, `assume`, `obtain` and `use`.
#ifndef PROOF_DEDUCE_H
#define PROOF_DEDUCE_H

#include "proof/branch.h"

// On a branch with no open block.
void deduce(Checker *checker, ProofBranch *branch, const Statement *statement);

// The statement's claim spelt out, once its meaning has been checked; NULL if it cannot be.
const Expr *deduce_claim_of(Checker *checker, const ProofBranch *branch,
                            const Statement *statement);

// Adds the names that are free in the branch's goal and premises, and are not yet known.
void deduce_names(Arena *arena, ProofBranch *branch, bool yields);

#endif
