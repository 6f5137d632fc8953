// One claim whose step size is being judged, with what is known around it. For step_size.c.
#ifndef TUTOR_SIZE_STEP_LINE_H
#define TUTOR_SIZE_STEP_LINE_H

#include "tutor/size/step_size.h"

typedef struct {
    const Expr *claim; // never an `and`
    FactRole role;
} KnownFact;

typedef struct {
    Arena *arena;
    const SizedLine *step;
    LIST(KnownFact) facts;
    const Expr *goal;
    struct ClashFound *clash; // so that a clash among the facts is looked for once
} StepLine;

bool fact_is_quantified(const Expr *claim);
bool fact_is_a_given_choice(const KnownFact *fact); // such as k = 1 or k = 3 or k = 4

StepLine step_line_of(Arena *arena, const SizedLine *step);
void step_line_add(StepLine *line, const Expr *claim, FactRole role);

bool step_line_is_about_remainders(const StepLine *line);
// Whether the writer has shown or supposed anything that was not given.
bool step_line_has_own_work(const StepLine *line);
// Whether a fact gives one of the move's names its value, as a reply does.
bool step_line_fixes_name(const StepLine *line, const KnownFact *fact);

// The goal with values put for the names that have one, such as n - d for n'.
const Expr *step_line_unfolded(const StepLine *line);

// A name in `expr` of whose remainder nothing is known, or NULL.
const char *step_line_unsettled_name(const StepLine *line, const Expr *expr);
// Whether each name in `expr` has a known remainder on division by `modulus`.
bool step_line_settles(const StepLine *line, const Expr *expr, int64_t modulus);

// What kind of step is missing from a line that is too big.
const char *step_line_advice(const StepLine *line);

#endif
