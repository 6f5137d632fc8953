// One evaluation in progress: what the files named eval share.
#ifndef LOGIC_VALUES_EVALUATION_H
#define LOGIC_VALUES_EVALUATION_H

#include "logic/values/eval.h"
#include "logic/values/number.h"

typedef struct Evaluation {
    const Scene *scene;
    const struct Evaluation *outer; // the one that initial(...) or a prime stepped out of
    const Binding *bound;           // by quantifiers and sums; a NULL value hides a name
    Square place;
    int64_t *steps; // that are left
    Error *error;
    const Function *function; // whose body is being worked out
    struct CallValues *calls; // NULL outside every call
} Evaluation;

Evaluation evaluation_begin(const Scene *scene, int64_t *steps, Error *error);

// `value` starts as {0}, and the caller clears it whatever the status.
EvalStatus evaluate_term(const Evaluation *at, const Expr *term, Number *value);
EvalStatus evaluate_claim(const Evaluation *at, const Expr *claim, bool *holds);
// Takes one more entry, under the fold's name, into a sum or a product.
EvalStatus evaluate_fold_in(const Evaluation *at, const Expr *fold, mpz_srcptr entry,
                            Number *total);
// The entry that the arguments of EXPR_CELL or EXPR_ON_BOARD name, or NO_ENTRY.
EvalStatus evaluate_place(const Evaluation *at, const Expr *cell, size_t *entry);
EvalStatus evaluate_pairs(const Evaluation *at, const Expr *pairs, Number *total);
EvalStatus evaluate_quantifier(const Evaluation *at, const Expr *claim, bool *holds);

EvalStatus evaluate_call(const Evaluation *at, const Expr *call, Number *value);
// The remainder of a term that is too large to work out, and a claim about one. False unless it is
// made of sums, products and powers of integers, and the modulus is a positive integer.
bool evaluate_residue(const Evaluation *at, const Expr *term, const Expr *modulus, Number *value);
bool evaluate_by_residues(const Evaluation *at, const Expr *claim, bool *holds);

bool evaluation_spend(const Evaluation *at, int64_t steps); // false once they have run out
// Reports a fault as a sentence that begins with the term.
EvalStatus evaluation_fault(const Evaluation *at, EvalStatus status, const Expr *expr,
                            const char *rest);

#endif
