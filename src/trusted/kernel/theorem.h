// A theorem is a sequent whose certificate the kernel has accepted. Nothing else can make one.
#ifndef TRUSTED_KERNEL_THEOREM_H
#define TRUSTED_KERNEL_THEOREM_H

#include "trusted/terms/expr.h"

// "For all integer values of the free names, the facts imply the goal." No board terms. A term
// with no meaning, such as 1/0, has some value about which nothing is known, so callers also
// prove meaning_condition().
typedef struct {
    ExprList facts;
    const Expr *goal;
} Sequent;

typedef struct Theorem Theorem;

// Whether this is a theorem (not NULL) of exactly this sequent. Nothing counts as proved until
// this has said so.
bool theorem_states(const Theorem *theorem, const Sequent *sequent);

#endif
