#include "proof/expand.h"

#include <stdlib.h>
#include <string.h>

#include "base/arithmetic.h"
#include "base/text.h"
#include "logic/values/print.h"
#include "proof/shape.h"

enum { HIGHEST_DEGREE = 8, MOST_MONOMIALS = 64, LARGEST_COEFFICIENT = 1 << 30 };

typedef struct {
    const Expr *term;
    const char *text;
} Factor;

typedef struct {
    int64_t coefficient;
    size_t degree;
    Factor factors[HIGHEST_DEGREE]; // in the order of their texts
} Monomial;

typedef struct {
    LIST(Monomial) monomials;
    int64_t denominator;
} Expansion;

typedef struct {
    Arena *arena;
    bool too_large;
} Expander;

static int64_t bounded(Expander *expander, int64_t value) {
    expander->too_large = expander->too_large || int64_abs(value) > LARGEST_COEFFICIENT;
    return expander->too_large ? 1 : (int64_t)value;
}

static bool are_alike(const Monomial *a, const Monomial *b) {
    for (size_t i = 0; i < a->degree && a->degree == b->degree; i++)
        if (!same_text(a->factors[i].text, b->factors[i].text))
            return false;
    return a->degree == b->degree;
}

static void collect(Expander *expander, Expansion *sum, Monomial monomial) {
    for (size_t i = 0; i < sum->monomials.count; i++) {
        Monomial *like = &sum->monomials.items[i];
        if (are_alike(like, &monomial)) {
            like->coefficient =
                bounded(expander, (int64_t)like->coefficient + monomial.coefficient);
            return;
        }
    }
    expander->too_large = expander->too_large || sum->monomials.count == MOST_MONOMIALS;
    if (!expander->too_large)
        LIST_PUSH(expander->arena, &sum->monomials, monomial);
}

static Expansion single(Expander *expander, Monomial monomial, int64_t denominator) {
    Expansion expansion = {.denominator = denominator};
    collect(expander, &expansion, monomial);
    return expansion;
}

static Monomial product_of(Expander *expander, Monomial a, const Monomial *b) {
    a.coefficient = bounded(expander, (int64_t)a.coefficient * b->coefficient);
    expander->too_large = expander->too_large || a.degree + b->degree > HIGHEST_DEGREE;
    for (size_t i = 0; i < b->degree && !expander->too_large; i++) {
        size_t at = a.degree++;
        for (; at > 0 && strcmp(a.factors[at - 1].text, b->factors[i].text) > 0; at--)
            a.factors[at] = a.factors[at - 1];
        a.factors[at] = b->factors[i];
    }
    return a;
}

static Expansion multiplied(Expander *expander, Expansion a, Expansion b) {
    Expansion product = {.denominator = bounded(expander, (int64_t)a.denominator * b.denominator)};
    for (size_t i = 0; i < a.monomials.count && !expander->too_large; i++)
        for (size_t j = 0; j < b.monomials.count; j++)
            collect(expander, &product,
                    product_of(expander, a.monomials.items[i], &b.monomials.items[j]));
    return product;
}

static Expansion scaled(Expander *expander, Expansion a, int64_t numerator, int64_t denominator) {
    return multiplied(expander, a,
                      single(expander, (Monomial){.coefficient = numerator}, denominator));
}

static Expansion added(Expander *expander, Expansion a, Expansion b) {
    int64_t shared = int64_gcd(a.denominator, b.denominator);
    Expansion sum = scaled(expander, a, b.denominator / shared, b.denominator / shared);
    b = scaled(expander, b, a.denominator / shared, 1);
    for (size_t i = 0; i < b.monomials.count; i++)
        collect(expander, &sum, b.monomials.items[i]);
    return sum;
}

static Expansion expansion_of(Expander *expander, const Expr *term) {
    int64_t right = expr_arity(term) == 2 ? shape_small_number(term->arg[1]) : 0;
    if (term->kind == EXPR_NUMBER && (mpz_sgn(term->number) == 0 || shape_small_number(term)))
        return single(expander, (Monomial){.coefficient = shape_small_number(term)}, 1);
    if (term->kind == EXPR_NEGATE)
        return scaled(expander, expansion_of(expander, term->arg[0]), -1, 1);
    if (term->kind == EXPR_ADD || term->kind == EXPR_SUBTRACT || term->kind == EXPR_MULTIPLY) {
        Expansion a = expansion_of(expander, term->arg[0]);
        Expansion b = expansion_of(expander, term->arg[1]);
        return term->kind == EXPR_MULTIPLY
                   ? multiplied(expander, a, b)
                   : added(expander, a, scaled(expander, b, term->kind == EXPR_ADD ? 1 : -1, 1));
    }
    if (term->kind == EXPR_RATIO && right > 0)
        return scaled(expander, expansion_of(expander, term->arg[0]), 1, right);
    if (term->kind == EXPR_POWER && right > 0 && right <= HIGHEST_DEGREE) {
        Expansion base = expansion_of(expander, term->arg[0]);
        Expansion power = base;
        while (--right > 0)
            power = multiplied(expander, power, base);
        return power;
    }
    Monomial whole = {1, 1, {{term, print_expr(expander->arena, term)}}};
    return single(expander, whole, 1);
}

// Writing an expansion out again

typedef enum { AS_WRITTEN, LINEAR_WITH_SIGNS, LINEAR } Style;

static const Expr *linear_branches(Arena *arena, const Expr *expr, Style style);

static const Expr *written_factors(Arena *arena, const Monomial *monomial, const Expr *product) {
    for (size_t i = 0, power = 1; i < monomial->degree; i++, power++) {
        if (i + 1 < monomial->degree &&
            same_text(monomial->factors[i].text, monomial->factors[i + 1].text))
            continue;
        const Expr *factor = monomial->factors[i].term;
        if (power > 1)
            factor = expr_binary(arena, EXPR_POWER, factor, expr_int(arena, (int64_t)power));
        product = product ? expr_binary(arena, EXPR_MULTIPLY, product, factor) : factor;
        power = 0;
    }
    return product;
}

static const Expr *written_monomial(Arena *arena, const Monomial *monomial, Style style) {
    const Expr *size = expr_int(arena, int64_abs(monomial->coefficient));
    bool is_bare = int64_abs(monomial->coefficient) == 1;
    if (monomial->degree == 0 || style == AS_WRITTEN)
        return written_factors(arena, monomial, is_bare && monomial->degree > 0 ? NULL : size);
    const Expr *term = written_factors(arena, monomial, NULL);
    if (monomial->degree > 1 || shape_is_recursive(term) ||
        (style == LINEAR && shape_is_signed(term)))
        term = expr_name(arena, arena_format(arena, "[%s]", print_expr(arena, term)));
    else if (!expr_binds(term))
        term = linear_branches(arena, term, style);
    return is_bare ? term : expr_binary(arena, EXPR_MULTIPLY, size, term);
}

// What is added comes before what is taken away, and plain numbers come last.
static size_t rank_of(const Monomial *monomial) {
    return monomial->degree == 0 ? 2 : monomial->coefficient < 0;
}

static const Expr *written(Arena *arena, const Expansion *expansion, Style style) {
    int64_t shared = expansion->denominator;
    for (size_t i = 0; i < expansion->monomials.count; i++)
        shared = int64_gcd(shared, expansion->monomials.items[i].coefficient);
    const Expr *sum = NULL;
    for (size_t rank = 0; rank < 3; rank++)
        for (size_t i = 0; i < expansion->monomials.count; i++) {
            Monomial monomial = expansion->monomials.items[i];
            monomial.coefficient /= shared;
            if (monomial.coefficient == 0 || rank_of(&monomial) != rank)
                continue;
            const Expr *term = written_monomial(arena, &monomial, style);
            if (sum)
                sum = expr_binary(arena, monomial.coefficient > 0 ? EXPR_ADD : EXPR_SUBTRACT, sum,
                                  term);
            else
                sum = monomial.coefficient > 0 ? term : expr_unary(arena, EXPR_NEGATE, term);
        }
    if (!sum || expansion->denominator == shared)
        return sum ? sum : expr_int(arena, 0);
    return expr_binary(arena, EXPR_RATIO, sum, expr_int(arena, expansion->denominator / shared));
}

static const Expr *expanded(Arena *arena, const Expr *term, Style style) {
    Expander expander = {.arena = arena};
    Expansion expansion = expansion_of(&expander, term);
    return expander.too_large ? term : written(arena, &expansion, style);
}

const Expr *expand_term(Arena *arena, const Expr *term) {
    return expanded(arena, term, AS_WRITTEN);
}

static const Expr *linear_branches(Arena *arena, const Expr *expr, Style style) {
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = expr_is_claim(expr->arg[i]) ? linear_branches(arena, expr->arg[i], style)
                                              : expanded(arena, expr->arg[i], style);
    return expr_with_args(arena, expr, args);
}

const Expr *expand_as_linear(Arena *arena, const Expr *claim, bool keep_signs) {
    return linear_branches(arena, claim, keep_signs ? LINEAR_WITH_SIGNS : LINEAR);
}
