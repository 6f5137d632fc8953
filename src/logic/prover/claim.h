// Judges one claim, its meaning first.
#ifndef LOGIC_PROVER_CLAIM_H
#define LOGIC_PROVER_CLAIM_H

#include "logic/prover/prover.h"

typedef struct {
    Sequent sequent;
    Judgement judgement;     // VERDICT_PROVED comes from verdict_from
    bool lacks_only_meaning; // it is unknown, but holds wherever it has a meaning
    const char *fact; // set by a caller whose checked proof cites it; there is then no theorem here
} JudgedClaim;

// Judges a claim with no board terms, given `facts`, which may be NULL. It fails when the claim
// has no meaning at some values, or holds a number past the limit; the error then gives those
// values and the condition to add, and points into `text`, which may be NULL, as it was typed.
bool claim_judge(Arena *arena, const ExprList *facts, const Expr *claim, const char *text,
                 Effort effort, JudgedClaim *judged, Error *error);

// The first half of that, for a term too. VERDICT_REFUTED comes with the error.
Verdict claim_check_meaning(Arena *arena, const ExprList *facts, const Expr *expr, const char *text,
                            Effort effort, Error *error);

#endif
