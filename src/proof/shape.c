#include "proof/shape.h"

#include <stdlib.h>

#include "base/arithmetic.h"

enum { SMALL_BITS = 30, LARGEST_PERIOD = 100000 };

int64_t shape_small_number(const Expr *term) {
    if (term->kind == EXPR_NEGATE)
        return -shape_small_number(term->arg[0]);
    bool is_small = term->kind == EXPR_NUMBER && mpz_sizeinbase(term->number, 2) <= SMALL_BITS;
    return is_small ? integer_get(term->number) : 0;
}

const Expr *shape_find(const Expr *expr, ShapeTest *test) {
    if (test(expr))
        return expr;
    const Expr *found = NULL;
    for (size_t i = 0; i < expr_arity(expr) && !found; i++)
        found = shape_find(expr->arg[i], test);
    return found;
}

bool shape_is_unknown(const Expr *expr) {
    return expr->kind == EXPR_NAME || expr_is_board_term(expr);
}

static bool is_variable(const Expr *expr) {
    return expr->kind == EXPR_NAME || (expr->kind >= EXPR_BAG_SUM && expr->kind <= EXPR_MOVES);
}

static bool varies(const Expr *term) {
    return shape_find(term, is_variable) != NULL;
}

// What a claim or term divides by; NULL if it is not about division.
static const Expr *divisor_of(const Expr *expr) {
    if (expr->kind == EXPR_DIVIDES)
        return expr->arg[0];
    bool divides_by_last = expr->kind == EXPR_MOD || expr->kind == EXPR_CONGRUENT;
    return divides_by_last ? expr->arg[expr_arity(expr) - 1] : NULL;
}

bool shape_is_remainder(const Expr *expr) {
    return expr->kind == EXPR_EVEN || expr->kind == EXPR_ODD ||
           (divisor_of(expr) && !varies(divisor_of(expr)));
}

const Expr *shape_dividend(const Expr *expr) {
    return expr && shape_is_remainder(expr) ? expr->arg[expr->kind == EXPR_DIVIDES] : NULL;
}

bool shape_is_signed(const Expr *expr) {
    return expr->kind == EXPR_ABS || expr->kind == EXPR_MIN || expr->kind == EXPR_MAX;
}

bool shape_is_recursive(const Expr *expr) {
    if (expr->kind == EXPR_SUM || expr->kind == EXPR_PRODUCT)
        return varies(expr->arg[0]) || varies(expr->arg[1]);
    return expr->kind == EXPR_POWER && varies(expr->arg[1]);
}

bool shape_is_nonlinear(const Expr *expr) {
    if (expr->kind == EXPR_MULTIPLY)
        return varies(expr->arg[0]) && varies(expr->arg[1]);
    return shape_is_recursive(expr) || (expr->kind == EXPR_POWER && varies(expr->arg[0]));
}

bool shape_is_definition(const Expr *expr) {
    return expr->kind == EXPR_PRIME || expr->kind == EXPR_COMPOSITE ||
           (divisor_of(expr) && varies(divisor_of(expr)));
}

static int64_t capped(int64_t period) {
    return period < 1 || period > LARGEST_PERIOD ? 1 : (int64_t)period;
}

int64_t shape_period(const Expr *claim) {
    int64_t period = 1;
    for (size_t i = 0; i < expr_arity(claim); i++) {
        int64_t part = shape_period(claim->arg[i]);
        period = capped((int64_t)period / int64_gcd(period, part) * part);
    }
    if (claim->kind == EXPR_RATIO || claim->kind == EXPR_DIV)
        return capped((int64_t)period * int64_abs(shape_small_number(claim->arg[1])));
    if (!shape_is_remainder(claim))
        return period;
    int64_t modulus = divisor_of(claim) ? int64_abs(shape_small_number(divisor_of(claim))) : 2;
    return capped((int64_t)period * modulus);
}

const Expr *shape_sign_condition(Arena *arena, const Expr *expr) {
    const Expr *found = shape_find(expr, shape_is_signed);
    if (!found)
        return NULL;
    const Expr *pair = found->kind == EXPR_ABS ? found->arg[0] : found;
    if (found->kind == EXPR_ABS && pair->kind != EXPR_SUBTRACT)
        return expr_binary(arena, EXPR_AT_LEAST, pair, expr_int(arena, 0));
    return expr_binary(arena, EXPR_AT_LEAST, pair->arg[0], pair->arg[1]);
}
