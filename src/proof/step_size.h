// Whether a line that is known to follow is also a small step. It is judged by which restricted
// reasoning can certify it. Untrusted: it can only refuse a true line, never pass a false one.
#ifndef PROOF_STEP_SIZE_H
#define PROOF_STEP_SIZE_H

#include "logic/prover/prover.h"

typedef enum {
    FACT_GIVEN,    // a premise, an invariant, a dull fact, a move's `when`
    FACT_RULE,     // defines a value: sum = R + x + y, sum' = R + |x - y|, n' = n - d, d = 1
    FACT_SUPPOSED, // from `case`, `wlog` or `suppose`
    FACT_STATED,   // a line that the writer has shown, or an `obtain`
    FACT_LEMMA,    // a lemma, or a fact that this line cites
} FactRole;

// Terms about the board stand in the sequent as names, which FACT_RULE facts define.
typedef struct {
    const Sequent *sequent;
    const FactRole *roles; // one for each fact
    StringList move_names; // the move's `take` and `choose` names, as the sequent spells them
    ExprList named_facts;  // the library's facts; one of them may be used uncited
    unsigned allow;        // the splits made unasked: a set of Method
    bool is_theorem;       // the line says the goal of a lemma, or of a theorem with no game
} SizedLine;

// What is said of a line that is true only because the facts clash. It is clearest on its own.
#define STEP_ONLY_BY_A_CLASH                                                                       \
    "Check your working: that does not come from the lines above. It holds only because what you " \
    "supposed cannot be."

typedef struct {
    // NULL for a small step. Otherwise what kind of step is missing, in whole sentences that follow
    // "That is true, but it is too big a step."
    const char *advice;
    bool only_by_a_clash;
} MissingStep;

MissingStep step_missing(Arena *arena, const SizedLine *step);

#endif
