// Meets an obligation by choosing which facts to add and to give the prover. Untrusted.
#ifndef PROOF_TACTIC_H
#define PROOF_TACTIC_H

#include "logic/prover/prover.h"
#include "trusted/obligation/obligation.h"

// Quick tries, with more and more facts. `cited` is a lemma to try first, or NULL.
bool tactic_begin(Obligation *obligation, const Expr *cited, bool glance);

// A longer try, with all the facts that tactic_begin gathered.
bool tactic_persist(Obligation *obligation, Effort effort);

// With the facts as they stand; or with only those that speak of no total.
bool tactic_try(Obligation *obligation, Effort effort);
bool tactic_try_alone(Obligation *obligation, Effort effort);
// Makes a flat claim a fact, if it follows at a glance from so many of the newest.
bool tactic_learn(Obligation *obligation, const Expr *claim, size_t newest);

// tactic_places.c
bool tactic_begin_on_places(Obligation *obligation, bool glance);
bool tactic_persist_on_places(Obligation *obligation);

// The obligation as it stands, without its lemmas.
Sequent tactic_sequent(const Obligation *obligation);

#endif
