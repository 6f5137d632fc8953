// Gives terms and claims their meaning in the kernel's own language, which has only integers.
#ifndef TRUSTED_KERNEL_TRANSLATE_H
#define TRUSTED_KERNEL_TRANSLATE_H

#include "trusted/kernel/normal.h"
#include "trusted/terms/expr.h"

const Term *translate_claim(TermStore *store, const Expr *claim);

// NULL if the term has a denominator.
const Term *translate_integer(TermStore *store, const Expr *term);

// The measure and the body of a closed call's function, at its arguments. See calls.h.
const Term *translate_measure(TermStore *store, const Term *call);
const Term *translate_body(TermStore *store, const Term *call, const Term *measure);

#endif
