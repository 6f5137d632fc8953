// When a term or claim has a meaning. Part of what is trusted.
#ifndef TRUSTED_TERMS_MEANING_H
#define TRUSTED_TERMS_MEANING_H

#include "trusted/terms/expr.h"

// A claim that holds exactly when `expr` has a meaning: no zero divisor, a positive modulus, an
// exponent that is a whole number from 0 up, integers where they are needed, a defined
// function only within its domain, and `last` only with
// one entry. What stands to the left guards what stands to the right. It is EXPR_TRUE itself when
// there is nothing to show.
const Expr *meaning_condition(Arena *arena, const Expr *expr);

// The part of that which the outermost operation adds, once its arguments have a meaning.
const Expr *meaning_of_operation(Arena *arena, const Expr *expr);

// A claim that a term is an integer; EXPR_TRUE itself when its form shows that.
const Expr *meaning_is_integer(Arena *arena, const Expr *term);

#endif
