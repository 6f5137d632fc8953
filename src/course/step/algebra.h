// Comparing answers by meaning, with the prover. A term about a board counts as one more unknown.
#ifndef COURSE_STEP_ALGEBRA_H
#define COURSE_STEP_ALGEBRA_H

#include "logic/prover/prover.h"

const Expr *algebra_put_values(Arena *arena, const Expr *expr, const Binding *values);

// Whether `goal` follows from `given`, and from `also` unless that is NULL.
Judgement algebra_follows(Arena *arena, const Expr *given, const Expr *also, const Expr *goal);
// Whether two terms are proved equal, or two claims equivalent, wherever `given` holds.
bool algebra_same(Arena *arena, const Expr *given, const Expr *a, const Expr *b);

size_t algebra_size(const Expr *expr);
// The degree that a term seems to have as it is written, before anything cancels.
size_t algebra_written_degree(const Expr *term);
// Whether something is added and also taken away, as in x + y - (x - y).
bool algebra_can_cancel(Arena *arena, const Expr *term);

#endif
