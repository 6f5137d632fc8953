// Judges one claim, its meaning first, and puts the verdict into words.
#ifndef LOGIC_PROVER_CLAIM_H
#define LOGIC_PROVER_CLAIM_H

#include "language/parse.h"
#include "logic/prover/prover.h"
#include "view/view.h"

typedef struct {
    Sequent sequent;
    Judgement judgement; // VERDICT_PROVED has been checked with theorem_states
} JudgedClaim;

// Judges a claim with no board terms, given `facts`, which may be NULL. It fails when the claim
// has no meaning at some values, or holds a number past the limit; the error then gives those
// values and the condition to add, and points into `text`, which may be NULL, as it was typed.
bool claim_judge(Arena *arena, const ExprList *facts, const Expr *claim, const char *text,
                 Effort effort, JudgedClaim *judged, Error *error);

// The first half of that, for a term too. VERDICT_REFUTED comes with the error.
Verdict claim_check_meaning(Arena *arena, const ExprList *facts, const Expr *expr, const char *text,
                            Effort effort, Error *error);

// "Proved.", or the counterexample worked out, or a way forward.
void claim_describe(View *view, const JudgedClaim *judged);
// Of a refuted claim: both sides worked out, with no capital or full stop. May be NULL.
const char *claim_why_false(Arena *arena, const JudgedClaim *judged);
// "Read as: ...", if it was typed in words.
void claim_describe_reading(View *view, const Reading *reading);

const char *verdict_name(Verdict verdict); // "proved", "refuted" or "unknown"
ExitCode verdict_exit_code(Verdict verdict);

#endif
