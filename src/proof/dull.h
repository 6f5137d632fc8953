// The facts about a game that are tried unasked: the bag is never empty, nothing goes negative, and
// something plain goes down. Each is proved as if it had been a heading with no lines.
#ifndef PROOF_DULL_H
#define PROOF_DULL_H

#include "proof/checker.h"

// Both return the ledger with what they found. This one adds to `found`, which it does not retry.
const Ledger *dull_find_invariants(const Checker *checker, const Ledger *ledger, ExprList *found);
const Ledger *dull_find_fall(const Checker *checker, const Ledger *ledger, const Expr **found);

// Whether it can be shown that no start meets the theorem's conditions.
bool dull_is_vacuous(const Checker *checker, const Ledger *ledger);

#endif
