// Chooses which entries of the bag to reason about: one that breaks each `all`, one that each count
// counts, and the moves that they would allow.
#ifndef PROOF_SAMPLES_H
#define PROOF_SAMPLES_H

#include "trusted/obligation/obligation.h"

void samples_add(Obligation *obligation);

// Where no move is legal, several different entries of each kind. These cost more.
void samples_add_rows(Obligation *obligation);

// Adds what is known of the newest sample.
void samples_describe_newest(Obligation *obligation);

// The claim of the `all` that a total stands for, or NULL if it is no such total.
const Expr *total_all_claim(const Total *total);
bool total_is_size(const Total *total);

#endif
