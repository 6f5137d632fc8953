// The verdict on a claim, in words.
#ifndef TUTOR_WHY_CLAIM_WORDS_H
#define TUTOR_WHY_CLAIM_WORDS_H

#include "language/parse.h"
#include "logic/prover/claim.h"
#include "view/view.h"

// "Proved.", or the counterexample worked out, or a way forward.
void claim_describe(View *view, const JudgedClaim *judged);
// Of a refuted claim: both sides worked out, with no capital or full stop. May be NULL.
const char *claim_why_false(Arena *arena, const JudgedClaim *judged);
// Of an unknown one: what was tried, and a way forward.
const char *claim_advice(Arena *arena, const JudgedClaim *judged);
// "Read as: ...", if it was typed in words.
void claim_describe_reading(View *view, const Reading *reading);

const char *verdict_name(Verdict verdict); // "proved", "refuted" or "unknown"
ExitCode verdict_exit_code(Verdict verdict);

#endif
