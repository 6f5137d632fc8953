// Induction, as the study of a first failure: if something goes wrong anywhere from a base up, it
// goes wrong at some least value, and not at the values just before.
#ifndef LOGIC_PROVER_INDUCTION_H
#define LOGIC_PROVER_INDUCTION_H

#include "logic/prover/branch.h"

// That `value` is below the base or the body holds of it, shown from no facts; or NULL.
const Derived *induction_lemma(SearchBranch *branch, const Term *body, const Term *base,
                               const Term *value);

// Tries each variable of an exponent or a range in turn. The first fact is the opposite of the
// goal.
const Derived *induction_refute(ProofSearch *search, const FactList *facts, unsigned patience);

#endif
