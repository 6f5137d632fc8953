// Remainders of numbers such as 5^999999, which are never written out.
#include "logic/values/evaluation.h"

static bool integer_of(const Evaluation *at, const Expr *term, mpz_ptr value) {
    Number number = {0};
    const bool whole = evaluate_term(at, term, &number) == EVAL_OK && number_is_integer(&number);
    if (whole)
        number_get_integer(&number, value);
    number_clear(&number);
    return whole;
}

static bool residue_of(const Evaluation *at, const Expr *term, mpz_srcptr modulus, mpz_ptr value) {
    const int64_t cost = (int64_t)mpz_size(modulus) * (int64_t)mpz_size(modulus);
    const ExprKind kind = term->kind;
    mpz_t right;
    mpz_init(right);
    bool known = evaluation_spend(at, cost);
    if (kind == EXPR_POWER) {
        known = known && residue_of(at, term->arg[0], modulus, value) &&
                integer_of(at, term->arg[1], right) && mpz_sgn(right) >= 0 &&
                evaluation_spend(at, cost * (int64_t)mpz_sizeinbase(right, 2));
        if (known)
            mpz_powm(value, value, right, modulus);
    } else if (kind == EXPR_NEGATE) {
        known = known && residue_of(at, term->arg[0], modulus, value);
        mpz_neg(value, value);
    } else if (kind == EXPR_ADD || kind == EXPR_SUBTRACT || kind == EXPR_MULTIPLY) {
        known = known && residue_of(at, term->arg[0], modulus, value) &&
                residue_of(at, term->arg[1], modulus, right);
        (kind == EXPR_ADD        ? mpz_add
         : kind == EXPR_SUBTRACT ? mpz_sub
                                 : mpz_mul)(value, value, right);
    } else {
        known = known && integer_of(at, term, value);
    }
    mpz_fdiv_r(value, value, modulus);
    mpz_clear(right);
    return known;
}

bool evaluate_residue(const Evaluation *at, const Expr *term, const Expr *modulus, Number *value) {
    mpz_t by, rest;
    mpz_inits(by, rest, NULL);
    const bool known =
        integer_of(at, modulus, by) && mpz_sgn(by) > 0 && residue_of(at, term, by, rest);
    number_set(value, rest);
    mpz_clears(by, rest, NULL);
    return known;
}

bool evaluate_by_residues(const Evaluation *at, const Expr *claim, bool *holds) {
    const Expr gap = {.kind = EXPR_SUBTRACT, .arg = {claim->arg[0], claim->arg[1]}};
    Number rest = {0};
    bool known = false;
    if (claim->kind == EXPR_DIVIDES)
        known = evaluate_residue(at, claim->arg[1], claim->arg[0], &rest);
    else if (claim->kind == EXPR_CONGRUENT)
        known = evaluate_residue(at, &gap, claim->arg[2], &rest);
    *holds = number_sign(&rest) == 0;
    number_clear(&rest);
    return known;
}
