// The ways in which a general fact applies to some claims, found by matching its products, powers
// and other telling terms against theirs. For judging step size, so it need not find them all.
#ifndef TUTOR_SIZE_STEP_MATCH_H
#define TUTOR_SIZE_STEP_MATCH_H

#include "trusted/terms/expr.h"

// The fact, without its leading `forall`s, with terms from `claims` put for all its names.
ExprList step_matches(Arena *arena, const Expr *fact, const ExprList *claims);

#endif
