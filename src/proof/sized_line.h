// What the checker hands to a judge of step size, for a line that is known to follow.
#ifndef PROOF_SIZED_LINE_H
#define PROOF_SIZED_LINE_H

#include "trusted/kernel/theorem.h"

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

typedef struct {
    // NULL for a small step. Otherwise what kind of step is missing, in whole sentences that follow
    // "That is true, but it is too big a step."
    const char *advice;
    bool only_by_a_clash;
} MissingStep;

typedef MissingStep StepJudge(Arena *arena, const SizedLine *step);

#endif
