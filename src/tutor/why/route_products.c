// "The larger side minus the smaller is (a + b)(a - b)^2", which is plainly not negative.
#include "logic/prover/algebra.h"
#include "logic/prover/prover.h"
#include "logic/values/print.h"
#include "trusted/kernel/translate.h"
#include "tutor/why/route.h"

enum { MOST_SQUARES = 4 };

static const Expr *spelt(Route *route, const Term *poly) {
    return spell_as_expr(&route->spelling, poly);
}

static const Expr *compared(Route *route, const Term *poly, ExprKind relation, int64_t value) {
    return expr_binary(route->arena, relation, spelt(route, poly), expr_int(route->arena, value));
}

// Either may be NULL, for 1.
static const Expr *times(Route *route, const Expr *a, const Expr *b) {
    return a && b ? expr_binary(route->arena, EXPR_MULTIPLY, a, b) : a ? a : b;
}

// The larger side of an inequality minus the smaller, or NULL.
static const Term *gap_of(Route *route, const Expr *claim) {
    if (!expr_is_inequality(claim))
        return NULL;
    const bool less = claim->kind == EXPR_LESS || claim->kind == EXPR_AT_MOST;
    return translate_integer(&route->store, expr_binary(route->arena, EXPR_SUBTRACT,
                                                        claim->arg[less], claim->arg[!less]));
}

// Adds the factors that a person would see, which multiply to the polynomial.
static void factorise(Route *route, const Term *poly, TermList *factors) {
    TermStore *store = &route->store;
    TermList guesses = poly_easy_factors(store, route->arena, poly);
    for (size_t i = 0; i < route->premises.count; i++)
        LIST_PUSH(route->arena, &guesses, gap_of(route, route->premises.items[i]));
    for (size_t i = 0; i < poly_degree(poly); i++)
        LIST_PUSH(route->arena, &guesses, poly_of(store, poly->arg[0]->arg[i]));
    for (size_t i = 0; i < guesses.count && !store->failed; i++) {
        const Term *other =
            guesses.items[i] ? poly_other_factor(store, poly, guesses.items[i]) : NULL;
        if (other) {
            factorise(route, guesses.items[i], factors);
            factorise(route, other, factors);
            return;
        }
    }
    LIST_PUSH(route->arena, factors, poly);
}

// The factor or minus it, whichever is known to stand so to the value; or NULL.
static const Term *signed_factor(Route *route, const Term *factor, ExprKind relation,
                                 int64_t value) {
    const Term *both[] = {factor, poly_negate(&route->store, factor)};
    for (size_t i = 0; i < COUNT_OF(both); i++)
        if (route_checks(route, NULL, compared(route, both[i], relation, value),
                         METHOD_DEFINITIONS))
            return both[i];
    return NULL;
}

// scale * polynomial = weights[0] * bases[0]^2 + ... + rest
typedef struct {
    TermList weights, bases;
    const Term *scale, *rest;
} Squares;

// Takes the leading monomial of the rest into a square, with all that shares its root.
static bool complete_square(Route *route, Squares *squares) {
    TermStore *store = &route->store;
    const Term *poly = squares->rest;
    const Term *root = monomial_root(store, poly->arg[0]);
    if (!root || mpz_sgn(poly->coefficient[0]) < 0)
        return false;
    const Term *lead = poly_integer(store, poly->coefficient[0]);
    const Term *base = poly_add(store, poly_quotient(store, poly, poly_of(store, root), NULL),
                                poly_multiply(store, lead, poly_of(store, root)));
    base = poly_primitive(store, base);
    if (poly_value(base))
        return false;
    const Term *square = poly_multiply(store, base, base);
    const Term *size = poly_integer(store, square->coefficient[0]);
    mpz_srcptr common = poly_constant(TERM(store, TERM_GCD, lead, size));
    if (store->failed)
        return false;
    const Term *scale = poly_divide_down(store, size, common);
    const Term *weight = poly_divide_down(store, lead, common);
    for (size_t i = 0; i < squares->weights.count; i++)
        squares->weights.items[i] = poly_multiply(store, squares->weights.items[i], scale);
    LIST_PUSH(route->arena, &squares->weights, weight);
    LIST_PUSH(route->arena, &squares->bases, base);
    squares->scale = poly_multiply(store, squares->scale, scale);
    squares->rest = poly_subtract(store, poly_multiply(store, poly, scale),
                                  poly_multiply(store, square, weight));
    return true;
}

// `scale` times the polynomial, as a sum of squares and a number from `least` up; or NULL.
static const Expr *as_squares(Route *route, const Term *poly, int least, const Term **scale) {
    Arena *arena = route->arena;
    const Term *one = route->store.one;
    Squares squares = {.scale = one, .rest = poly};
    while (!poly_value(squares.rest))
        if (squares.bases.count == MOST_SQUARES || !complete_square(route, &squares))
            return NULL;
    if (integer_compare(poly_value(squares.rest), least) < 0)
        return NULL;
    const Expr *sum = NULL;
    for (size_t i = 0; i < squares.bases.count; i++) {
        const Term *weight = squares.weights.items[i];
        const Expr *square =
            times(route, weight == one ? NULL : spelt(route, weight),
                  expr_binary(arena, EXPR_POWER, spelt(route, squares.bases.items[i]),
                              expr_int(arena, 2)));
        sum = sum ? expr_binary(arena, EXPR_ADD, sum, square) : square;
    }
    *scale = squares.scale;
    if (!sum || squares.rest->count == 0)
        return sum;
    return expr_binary(arena, EXPR_ADD, sum, spelt(route, squares.rest));
}

// Checks and tells that `scale` times the gap can be written in this form.
static bool tell_gap(Route *route, const Term *gap, const Term *scale, const Expr *form) {
    const Expr *scaled = spelt(route, poly_multiply(&route->store, gap, scale));
    const char *link = ", which is ";
    if (scale != route->store.one)
        link = arena_format(route->arena, ", and %s times that is ",
                            route_print(route, spelt(route, scale)));
    if (!route_checks(route, NULL, expr_binary(route->arena, EXPR_EQUAL, scaled, form), 0))
        return false;
    const bool same = gap->count == 1 || expr_same(spelt(route, gap), form);
    route_say(route, "Take one side from the other, to get %s%s%s.",
              route_print(route, spelt(route, gap)), same ? "" : link,
              same ? "" : route_print(route, form));
    return true;
}

static bool tell_squares(Route *route, const Term *gap, bool strict) {
    const Term *scale = NULL;
    const Expr *form = as_squares(route, gap, strict, &scale);
    if (!form || !tell_gap(route, gap, scale, form))
        return false;
    route_say(route, "A square is never negative.");
    return true;
}

// Factors whose signs are known, and perhaps a sum of squares.
static bool tell_signs(Route *route, const Term *gap, const TermList *factors, bool strict) {
    const ExprKind relation = strict ? EXPR_GREATER : EXPR_AT_LEAST;
    ExprList signs = {0};
    const Expr *form = NULL;
    const Term *rest = gap;
    for (size_t i = 0; i < factors->count; i++) {
        const Term *factor = factors->items[i];
        factor = poly_degree(factor) == 1 ? signed_factor(route, factor, relation, 0) : NULL;
        if (!factor)
            continue;
        const Expr *sign = compared(route, factor, relation, 0);
        if (!expr_among(&signs, sign))
            LIST_PUSH(route->arena, &signs, sign);
        form = times(route, form, spelt(route, factor));
        rest = poly_quotient(&route->store, rest, factor, NULL);
    }
    const Term *scale = route->store.one;
    const Expr *squares = as_squares(route, rest, strict, &scale);
    if (!form || (!squares && rest != route->store.one) ||
        !tell_gap(route, gap, scale, times(route, form, squares)))
        return false;
    route_say(route, "By what is given, %s%s.", print_series(route->arena, &signs),
              squares ? ". A square is never negative" : "");
    route_say(route, "The product is therefore %s.", strict ? "positive" : "not negative");
    return true;
}

// As in n(n - 1).
static bool tell_like_signs(Route *route, const Term *gap, const Term *a, const Term *b) {
    Arena *arena = route->arena;
    const Expr *cases[][2] = {
        {compared(route, a, EXPR_GREATER, 0), compared(route, b, EXPR_AT_LEAST, 0)},
        {compared(route, a, EXPR_LESS, 0), compared(route, b, EXPR_AT_MOST, 0)}};
    if (!tell_gap(route, gap, route->store.one, times(route, spelt(route, a), spelt(route, b))))
        return false;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        if (!route_checks(route, NULL, expr_binary(arena, EXPR_IMPLIES, cases[i][0], cases[i][1]),
                          0))
            return false;
        route_say(route, "  If %s, then %s.", route_print(route, cases[i][0]),
                  route_print(route, cases[i][1]));
    }
    route_say(route, "The two never have opposite signs, so their product is not negative.");
    return true;
}

// With n = k + 3, n^2 - 2n - 1 is k^2 + 4k + 2, in which nothing is negative.
static bool tell_shifted(Route *route, const Term *gap, bool strict) {
    TermStore *store = &route->store;
    const Term *shifted = gap;
    ExprList namings = {0};
    ExprList signs = {0};
    for (size_t i = 0; i < route->premises.count; i++) {
        const Term *bound = translate_claim(store, route->premises.items[i]);
        if (bound->kind != TERM_NONNEGATIVE)
            continue;
        const Term *least = poly_negate(store, poly_integer(store, poly_constant(bound->arg[0])));
        const Term *name = poly_add(store, bound->arg[0], least);
        if (least == store->zero || !poly_atom(name) || !poly_has_atom(shifted, poly_atom(name)))
            continue;
        const Term *letter = term_name(store, spelling_new_letter(&route->spelling));
        const Term *value = poly_add(store, letter, least);
        shifted = term_replace(store, shifted, poly_atom(name), value);
        LIST_PUSH(route->arena, &namings,
                  expr_binary(route->arena, EXPR_EQUAL, spelt(route, name), spelt(route, value)));
        LIST_PUSH(route->arena, &signs, compared(route, letter, EXPR_AT_LEAST, 0));
    }
    for (size_t i = 0; i < shifted->count; i++)
        if (!route_checks(route, &signs,
                          compared(route, poly_part(store, shifted, i), EXPR_AT_LEAST, 0), 0))
            return false;
    const Expr *form = spelt(route, shifted);
    route_say(route, "Write %s, where %s.", print_series(route->arena, &namings),
              print_series(route->arena, &signs));
    route_say(route, "Take one side from the other, to get %s, which is %s.",
              route_print(route, spelt(route, gap)), route_print(route, form));
    route_say(route, "No part of that is negative.");
    return namings.count && (!strict || mpz_sgn(poly_constant(shifted)) > 0) &&
           route_checks(route, &namings,
                        expr_binary(route->arena, EXPR_EQUAL, spelt(route, gap), form), 0);
}

bool route_by_products(Route *route) {
    const Expr *claim = route->conclusion;
    const Term *gap = gap_of(route, claim);
    if (!gap || poly_degree(gap) < 2)
        return false;
    const bool strict = claim->kind == EXPR_LESS || claim->kind == EXPR_GREATER;
    TermList factors = {0};
    factorise(route, gap, &factors);
    const size_t lines = route->lines.count;
    bool told = tell_squares(route, gap, strict) || tell_signs(route, gap, &factors, strict) ||
                (!strict && factors.count == 2 &&
                 tell_like_signs(route, gap, factors.items[0], factors.items[1]));
    if (!told) {
        route->lines.count = lines;
        told = tell_shifted(route, gap, strict);
    }
    route_say(route, "So %s.", route_print(route, claim));
    return told;
}

bool route_by_factors(Route *route) {
    const Expr *claim = route->conclusion;
    const bool not_prime = claim->kind == EXPR_NOT && claim->arg[0]->kind == EXPR_PRIME;
    if (!not_prime && claim->kind != EXPR_COMPOSITE)
        return false;
    const Expr *subject = (not_prime ? claim->arg[0] : claim)->arg[0];
    const Term *whole = translate_integer(&route->store, subject);
    TermList factors = {0};
    if (whole)
        factorise(route, whole, &factors);
    if (factors.count == 1 && poly_primitive(&route->store, whole) != whole)
        factors.items[0] = poly_primitive(&route->store, whole);
    const Term *a = whole ? signed_factor(route, factors.items[0], EXPR_GREATER, 1) : NULL;
    const Term *b = a ? poly_quotient(&route->store, whole, a, NULL) : NULL;
    if (!b || !route_checks(route, NULL, compared(route, b, EXPR_GREATER, 1), 0))
        return false;
    route_say(route, "The number %s is the product of %s and %s.", route_print(route, subject),
              route_print(route, spelt(route, a)), route_print(route, spelt(route, b)));
    route_say(route, "By what is given, both are more than 1.");
    route_say(route, "So %s.", route_print(route, claim));
    return true;
}
