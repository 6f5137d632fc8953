// One evaluation in progress: what eval.c and eval_quantifier.c share.
#ifndef MATH_EVALUATION_H
#define MATH_EVALUATION_H

#include "math/eval.h"
#include "math/number.h"

typedef struct Evaluation {
    const Scene *scene;
    const struct Evaluation *outer; // the one that initial(...) or a prime stepped out of
    const Binding *bound;           // by quantifiers and sums; a NULL value hides a name
    long *steps;                    // that are left
    Error *error;
} Evaluation;

Evaluation evaluation_begin(const Scene *scene, long *steps, Error *error);

// `value` starts as {0}, and the caller clears it whatever the status.
EvalStatus evaluate_term(const Evaluation *at, const Expr *term, Number *value);
EvalStatus evaluate_claim(const Evaluation *at, const Expr *claim, bool *holds);
EvalStatus evaluate_quantifier(const Evaluation *at, const Expr *claim, bool *holds);

#endif
