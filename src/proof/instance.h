// The ways in which a general fact applies to some claims, found by matching its products, powers
// and other telling terms against theirs. For judging step size, so it need not find them all.
#ifndef PROOF_INSTANCE_H
#define PROOF_INSTANCE_H

#include "math/expr.h"

// The fact, without its leading `forall`s, with terms from `claims` put for all its names.
ExprList instances_of(Arena *arena, const Expr *fact, const ExprList *claims);

#endif
