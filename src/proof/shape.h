// Questions about the form of a term or claim, for step size, hints and discovery. Untrusted.
#ifndef PROOF_SHAPE_H
#define PROOF_SHAPE_H

#include "trusted/terms/expr.h"

int64_t shape_small_number(const Expr *term); // 0 unless it is a number that fits easily

typedef bool ShapeTest(const Expr *expr);
const Expr *shape_find(const Expr *expr, ShapeTest *test); // the first branch that passes, or NULL

// Tests of one node, not of its branches.
bool shape_is_unknown(const Expr *expr);      // a name, or a term about a board
bool shape_is_remainder(const Expr *expr);    // parity, or a remainder on division by a number
const Expr *shape_dividend(const Expr *expr); // what such a remainder is of; otherwise NULL
bool shape_is_signed(const Expr *expr);       // abs, min or max
bool shape_is_nonlinear(const Expr *expr);    // a product of unknowns, a power, a sum over a range
bool shape_is_recursive(const Expr *expr);    // what induction is for: 2^n, a sum over a range
bool shape_is_definition(const Expr *expr);   // prime, composite, or division by an unknown

// The modulus on which a claim's truth depends: 4 for "n(n+1)/2 is odd". 1 if there is none.
int64_t shape_period(const Expr *claim);

// The comparison that opens the first abs, min or max in `expr`; NULL if there is none.
const Expr *shape_sign_condition(Arena *arena, const Expr *expr);

#endif
