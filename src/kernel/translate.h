// Gives terms and claims their meaning in the kernel's own language, which has only integers.
#ifndef KERNEL_TRANSLATE_H
#define KERNEL_TRANSLATE_H

#include "kernel/normal.h"
#include "math/expr.h"

// If there are `values`, the free names a, b, c, ... stand for those closed integers.
const Term *translate_claim(Store *store, const Expr *claim, const TermList *values);

// NULL if the term has a denominator.
const Term *translate_integer(Store *store, const Expr *term);

#endif
