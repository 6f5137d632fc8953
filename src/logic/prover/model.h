// Values that satisfy a branch's comparisons if xy may be taken as an unknown apart from x and y.
// What they get wrong shows the search where to look next.
#ifndef LOGIC_PROVER_MODEL_H
#define LOGIC_PROVER_MODEL_H

#include "logic/prover/branch.h"

typedef enum { TRUTH_NO, TRUTH_MAYBE, TRUTH_YES } ModelTruth;

// Makes a new model, or finds that there is none and sets the branch's contradiction. A model is
// good until the next one is made, in any branch.
void model_build(SearchBranch *branch);

// A constant, for a closed polynomial.
const Term *model_value(SearchBranch *branch, const Term *poly);
const Term *model_atom_value(SearchBranch *branch, const Term *atom);

// TRUTH_MAYBE for a quantifier that is not known, and for a claim that is not closed.
ModelTruth model_truth(SearchBranch *branch, const Term *claim);

bool model_breaks(SearchBranch *branch,
                  const Derived *relation); // once monomials are multiplied out
// Whether an atom or predicate that the branch has differs from what its arguments make it.
bool model_misjudges(SearchBranch *branch, const Term *term);
bool model_is_exact(SearchBranch *branch); // of all but the universal facts

const Binding *model_names(SearchBranch *branch); // in the store's arena

#endif
