// Whether a line that is known to follow is also a small step. It is judged by which restricted
// reasoning can certify it. Untrusted: it can only refuse a true line, never pass a false one.
#ifndef TUTOR_SIZE_STEP_SIZE_H
#define TUTOR_SIZE_STEP_SIZE_H

#include "logic/prover/prover.h"
#include "proof/sized_line.h"

// What is said of a line that is true only because the facts clash. It is clearest on its own.
#define STEP_ONLY_BY_A_CLASH                                                                       \
    "Check your working: that does not come from the lines above. It holds only because what you " \
    "supposed cannot be."

// The StepJudge of `check --small-steps`.
MissingStep step_missing(Arena *arena, const SizedLine *step);
// That of the prompt, where an idle line (idle.h) does not count as having worked something out.
MissingStep step_missing_in_earnest(Arena *arena, const SizedLine *step);

#endif
