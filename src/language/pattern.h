// Finds the plain pattern behind dots, as in 1 + 3 + ... + (2n - 1). It only guesses what was
// meant, so the reading is always shown.
#ifndef LANGUAGE_PATTERN_H
#define LANGUAGE_PATTERN_H

#include "trusted/terms/expr.h"

// An EXPR_SUM or EXPR_PRODUCT that begins with two or more `first` terms and ends with `last`. NULL
// if no pattern fits, or if two different ones do.
const Expr *pattern_find(Arena *arena, ExprKind kind, const ExprList *first, const Expr *last,
                         const char *index);

#endif
