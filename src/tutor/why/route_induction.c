// A base, and a step from n to n + 1 in a chain of small equations or inequalities.
#include "logic/prover/algebra.h"
#include "logic/prover/prover.h"
#include "logic/values/print.h"
#include "trusted/kernel/translate.h"
#include "tutor/why/route.h"

enum { LONGEST_STRIDE = 8, SMALL_METHODS = METHOD_SIGNS | METHOD_REMAINDERS };

typedef struct {
    Route *route;
    const char *name;
    ExprList known;     // the claim for n
    const Expr *growth; // what the first power or product that was met is multiplied by
} Stride;

// Makes n + 1 + 1 into n + 2, and leaves the rest as it was written.
static const Expr *neatened(Route *route, const Expr *expr) {
    if (expr->kind == EXPR_ADD || expr->kind == EXPR_SUBTRACT) {
        const Term *value = translate_integer(&route->store, expr);
        if (value && value->count <= 2 && poly_degree(value) == 1 &&
            value->arg[0]->arg[0]->kind == TERM_NAME)
            return spell_as_expr(&route->spelling, value);
    }
    if (expr_arity(expr) == 0)
        return expr;
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = neatened(route, expr->arg[i]);
    return expr_with_args(route->arena, expr, args);
}

static const Expr *next(const Stride *stride, const Expr *expr) {
    Arena *arena = stride->route->arena;
    const Expr *successor =
        expr_binary(arena, EXPR_ADD, expr_name(arena, stride->name), expr_int(arena, 1));
    return neatened(stride->route, expr_substitute(arena, expr, stride->name, successor));
}

// By how much an exponent or the end of a range rises, if it is by a small number; otherwise 0.
static int64_t rise_of(const Stride *stride, const Expr *end) {
    Route *route = stride->route;
    const Term *rise = translate_integer(
        &route->store, expr_binary(route->arena, EXPR_SUBTRACT, next(stride, end), end));
    int64_t size = 0;
    return rise && poly_small(rise, &size) && size > 0 && size <= LONGEST_STRIDE ? size : 0;
}

// With `value` wherever `old` stands, and with the function itself in its own calls.
static const Expr *replaced(Arena *arena, const Expr *expr, const Expr *old, const Expr *value) {
    if (expr_same(expr, old))
        return value;
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = expr_binds(expr) ? expr->arg[i] : replaced(arena, expr->arg[i], old, value);
    return expr->function && !expr->function->body && old->function
               ? expr_call(arena, old->function, args)
               : expr_with_args(arena, expr, args);
}

// The case of its definition that a call at n + 1 comes under.
static const Expr *defined_value(Stride *stride, const Expr *call) {
    Route *route = stride->route;
    const Expr *later = next(stride, call);
    const Expr *value = function_part_at(route->arena, later, call->function->body);
    while (value->kind == EXPR_IF)
        value = value->arg[route_checks(route, NULL, value->arg[0], 0) ? 1 : 2];
    if (value->kind != EXPR_PRODUCT)
        return neatened(route, replaced(route->arena, value, call, call));
    const Expr *last = expr_substitute(route->arena, value->arg[2], value->name, value->arg[1]);
    stride->growth = stride->growth ? stride->growth : last;
    return expr_binary(route->arena, EXPR_MULTIPLY, last, call);
}

// A term at n + 1, with each of its powers, sums and products written in terms of the one at n.
static const Expr *unrolled(Stride *stride, const Expr *term) {
    Arena *arena = stride->route->arena;
    if (term->kind == EXPR_CALL && term->function->body && rise_of(stride, term->arg[0]) == 1)
        return defined_value(stride, term);
    const bool range = term->kind == EXPR_SUM || term->kind == EXPR_PRODUCT;
    const int64_t rise = range || term->kind == EXPR_POWER ? rise_of(stride, term->arg[1]) : 0;
    if (rise && !range) {
        const Expr *factor =
            rise > 1 ? expr_binary(arena, EXPR_POWER, term->arg[0], expr_int(arena, rise))
                     : term->arg[0];
        stride->growth = stride->growth ? stride->growth : factor;
        return expr_binary(arena, EXPR_MULTIPLY, factor, term);
    }
    const Expr *end = rise == 1 ? route_tidy(stride->route, next(stride, term->arg[1])) : NULL;
    if (end) {
        const Expr *last =
            neatened(stride->route, expr_substitute(arena, term->arg[2], term->name, end));
        if (term->kind == EXPR_PRODUCT && !stride->growth)
            stride->growth = last;
        return expr_binary(arena, term->kind == EXPR_SUM ? EXPR_ADD : EXPR_MULTIPLY, term, last);
    }
    if (expr_binds(term) || expr_arity(term) == 0)
        return next(stride, term);
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(term); i++)
        args[i] = unrolled(stride, term->arg[i]);
    return expr_with_args(arena, term, args);
}

// Checks and tells one link of a chain. Only the first link shows its left side.
static bool tell_link(Stride *stride, const Expr **left, ExprKind relation, const Expr *right,
                      const char *reason) {
    static const char *const SIGNS[] = {[EXPR_EQUAL] = "=",
                                        [EXPR_LESS] = "<",
                                        [EXPR_AT_MOST] = "<=",
                                        [EXPR_GREATER] = ">",
                                        [EXPR_AT_LEAST] = ">="};
    Route *route = stride->route;
    if (!route_checks(route, &stride->known, expr_binary(route->arena, relation, *left, right),
                      SMALL_METHODS))
        return false;
    if (!expr_same(*left, right))
        route_say(route, "    %s %s%s", SIGNS[relation], route_print(route, right), reason);
    *left = right;
    return true;
}

// For a claim that compares a sum, a product or a power with something.
static bool step_by_comparing(Stride *stride, const Expr *claim) {
    Route *route = stride->route;
    const Expr *left = claim->arg[0];
    const Expr *split = unrolled(stride, left);
    const Expr *used = replaced(route->arena, split, left, claim->arg[1]);
    if (expr_same(used, split))
        return false;
    ExprKind loosely = claim->kind == EXPR_LESS ? EXPR_AT_MOST : claim->kind;
    loosely = claim->kind == EXPR_GREATER ? EXPR_AT_LEAST : loosely;
    const char *since =
        arena_format(route->arena, ", since %s", print_series(route->arena, &route->premises));
    const Expr *at = next(stride, left);
    route_say(route, "  %s", route_print(route, at));
    if (!tell_link(stride, &at, EXPR_EQUAL, split, "") ||
        !tell_link(stride, &at, claim->kind, used, ", by what we supposed"))
        return false;
    // The last link is plain algebra, so it may not lean on the claim for n.
    stride->known.count = 0;
    return tell_link(stride, &at, loosely, next(stride, claim->arg[1]),
                     loosely == EXPR_EQUAL ? ", by algebra" : since);
}

// For a claim that something with a power in it is a multiple of a number, or is odd.
static bool step_by_dividing(Stride *stride, const Expr *claim, Division division) {
    Route *route = stride->route;
    Arena *arena = route->arena;
    const Expr *split = unrolled(stride, division.subject);
    const Expr *growth = stride->growth ? route_tidy(route, stride->growth) : NULL;
    if (!growth)
        return false;
    const Expr *grown = expr_binary(arena, EXPR_MULTIPLY, growth, division.subject);
    const Expr *rest =
        route_as_multiple(route, expr_binary(arena, EXPR_SUBTRACT, split, grown), division.divisor);
    if (!rest)
        return false;
    const bool nothing_over = rest->kind == EXPR_NUMBER && mpz_sgn(rest->number) == 0;
    const Expr *at = next(stride, division.subject);
    route_say(route, "  %s", route_print(route, at));
    if (!tell_link(stride, &at, EXPR_EQUAL, split, "") ||
        !tell_link(stride, &at, EXPR_EQUAL,
                   nothing_over ? grown : expr_binary(arena, EXPR_ADD, grown, rest), ""))
        return false;
    route_say(route, "  We supposed that %s, so %s too.", route_print(route, claim),
              route_print(route, next(stride, claim)));
    return true;
}

// The value from which a premise such as "n >= 1" or "0 < n" starts its name, or NULL.
static const Expr *base_in(Route *route, const Expr *premise, const char **name) {
    const bool less = premise->kind == EXPR_LESS || premise->kind == EXPR_AT_MOST;
    if (!expr_is_inequality(premise) || premise->arg[less]->kind != EXPR_NAME)
        return NULL;
    *name = premise->arg[less]->name;
    const Expr *more =
        expr_int(route->arena, premise->kind == EXPR_GREATER || premise->kind == EXPR_LESS);
    return route_tidy(route, expr_binary(route->arena, EXPR_ADD, premise->arg[!less], more));
}

static bool tell_base(Route *route, const char *name, const Expr *base) {
    const Expr *claim = expr_substitute(route->arena, route->conclusion, name, base);
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(claim); i++) {
        const Expr *tidy = route_tidy(route, claim->arg[i]);
        args[i] = tidy ? tidy : claim->arg[i];
    }
    claim = expr_with_args(route->arena, claim, args);
    route_say(route, "Base: for %s = %s the claim says that %s, which is true.", name,
              route_print(route, base), route_print(route, claim));
    return route_checks(route, NULL, claim, SMALL_METHODS);
}

bool route_by_induction(Route *route) {
    const Expr *claim = route->conclusion;
    Division division;
    const bool divides = route_division(route, claim, &division);
    const bool compares = claim->kind == EXPR_EQUAL || expr_is_inequality(claim);
    Stride stride = {.route = route};
    const Expr *base =
        route->premises.count ? base_in(route, route->premises.items[0], &stride.name) : NULL;
    if (!base || !(divides || compares) || route_checks(route, NULL, claim, 0))
        return false;
    for (size_t i = 1; i < route->premises.count; i++)
        if (expr_mentions(route->premises.items[i], stride.name))
            return false;
    LIST_PUSH(route->arena, &stride.known, claim);
    route_say(route, "Use induction on %s.", stride.name);
    if (expr_mentions(base, stride.name) || !tell_base(route, stride.name, base) ||
        !route_checks(route, &stride.known, next(&stride, claim),
                      SMALL_METHODS | METHOD_DEFINITIONS))
        return false;
    route_say(route, "Step: suppose that %s. Then", route_print(route, claim));
    if (!(divides ? step_by_dividing(&stride, claim, division) : step_by_comparing(&stride, claim)))
        return false;
    route_say(route, "So it holds for %s + 1 too, and so for every %s from %s up.", stride.name,
              stride.name, route_print(route, base));
    return true;
}
