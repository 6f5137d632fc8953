// Chooses terms to put for the variables of a lemma, or of any other fact about all numbers.
#ifndef PROOF_GENERAL_H
#define PROOF_GENERAL_H

#include "trusted/obligation/obligation.h"

bool is_general(const Expr *claim);

// For each general fact from this one on.
void general_instantiate(Obligation *obligation, size_t first_fact);

// For a lemma that a line cites, which is worth more guesses.
void general_cite(Obligation *obligation, const Expr *lemma);

#endif
