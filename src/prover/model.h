// Values that satisfy a branch's comparisons if xy may be taken as an unknown apart from x and y.
// What they get wrong shows the search where to look next.
#ifndef PROVER_MODEL_H
#define PROVER_MODEL_H

#include "prover/branch.h"

typedef enum { TRUTH_NO, TRUTH_MAYBE, TRUTH_YES } ModelTruth;

// Makes a new model, or finds that there is none and sets the branch's contradiction. A model is
// good until the next one is made, in any branch.
void model_build(Branch *branch);

// A constant, for a closed polynomial.
const Term *model_value(Branch *branch, const Term *poly);
const Term *model_atom_value(Branch *branch, const Term *atom);

// TRUTH_MAYBE for a quantifier that is not known, and for a claim that is not closed.
ModelTruth model_truth(Branch *branch, const Term *claim);

bool model_breaks(Branch *branch, const Fact *relation); // once monomials are multiplied out
// Whether an atom or predicate that the branch has differs from what its arguments make it.
bool model_misjudges(Branch *branch, const Term *term);
bool model_is_exact(Branch *branch); // of all but the universal facts

const Binding *model_names(Branch *branch); // in the store's arena

#endif
