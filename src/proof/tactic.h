// Meets an obligation by choosing which facts to add and to give the prover. Untrusted.
#ifndef PROOF_TACTIC_H
#define PROOF_TACTIC_H

#include "logic/prover/prover.h"
#include "trusted/obligation/obligation.h"

// Quick tries, with more and more facts. `cited` is a lemma to try first, or NULL.
bool tactic_begin(Obligation *obligation, const Expr *cited, bool glance);

// A longer try, with all the facts that tactic_begin gathered.
bool tactic_persist(Obligation *obligation, Effort effort);

// The obligation as it stands, without its lemmas.
Sequent tactic_sequent(const Obligation *obligation);

#endif
