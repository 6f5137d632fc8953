#include "tutor/why/route.h"

#include "base/text.h"
#include "logic/prover/algebra.h"
#include "logic/prover/prover.h"
#include "logic/values/print.h"
#include "trusted/kernel/translate.h"

void route_say(Route *route, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const char *line = arena_vformat(route->arena, format, values);
    va_end(values);
    LIST_PUSH(route->arena, &route->lines, line);
}

const char *route_print(Route *route, const Expr *expr) {
    return print_expr(route->arena, expr);
}

bool route_checks(Route *route, const ExprList *facts, const Expr *claim, unsigned methods) {
    if (route->checks_left <= 0)
        return false;
    route->checks_left--;
    Arena *arena = arena_new();
    Sequent sequent = {route->premises, claim};
    LIST_CLONE(arena, &sequent.facts);
    for (size_t i = 0; facts && i < facts->count; i++)
        LIST_PUSH(arena, &sequent.facts, facts->items[i]);
    const bool proved =
        theorem_states(prover_prove(arena, &sequent, methods, EFFORT_GLANCE), &sequent);
    arena_free(arena);
    return proved;
}

const Expr *route_tidy(Route *route, const Expr *term) {
    const Term *value = translate_integer(&route->store, term);
    return value ? spell_as_expr(&route->spelling, value) : NULL;
}

// For "exists k: n = 8k + 1".
static bool promises_quotient(Route *route, const Expr *claim, Division *division) {
    TermStore *store = &route->store;
    const Expr *body = claim->arg[0];
    if (body->kind != EXPR_EQUAL || expr_mentions(body->arg[0], claim->name))
        return false;
    const Term *value = translate_integer(store, body->arg[1]);
    const Term *quotient = term_name(store, claim->name);
    if (!value || store->failed)
        return false;
    const Term *divisor = poly_cofactor(store, value, poly_atom(quotient));
    const Term *left = poly_subtract(store, value, poly_multiply(store, divisor, quotient));
    *division = (Division){body->arg[0], spell_as_expr(&route->spelling, divisor), 0};
    return divisor != store->zero && !term_mentions(divisor, poly_atom(quotient)) &&
           poly_small(left, &division->remainder);
}

bool route_division(Route *route, const Expr *expr, Division *division) {
    const Expr *const *arg = expr->arg;
    switch (expr->kind) {
    case EXPR_EVEN:
    case EXPR_ODD:
        *division = (Division){arg[0], expr_int(route->arena, 2), expr->kind == EXPR_ODD};
        return true;
    case EXPR_DIVIDES: *division = (Division){arg[1], arg[0], 0}; return true;
    case EXPR_EXISTS: return promises_quotient(route, expr, division);
    case EXPR_MOD: *division = (Division){arg[0], arg[1], 0}; return true;
    case EXPR_CONGRUENT:
        *division = (Division){expr_binary(route->arena, EXPR_SUBTRACT, arg[0], arg[1]), arg[2], 0};
        return true;
    default: return false;
    }
}

const Expr *route_as_multiple(Route *route, const Expr *term, const Expr *divisor) {
    TermStore *store = &route->store;
    const Term *top = translate_integer(store, term);
    const Term *bottom = translate_integer(store, divisor);
    if (!top || !bottom || bottom == store->zero)
        return NULL;
    const Term *quotient = poly_value(bottom) ? poly_divide_down(store, top, poly_value(bottom))
                                              : poly_quotient(store, top, bottom, NULL);
    const Term *left = poly_subtract(store, top, poly_multiply(store, quotient, bottom));
    if (!poly_value(left))
        return NULL;
    const Expr *remainder = spell_as_expr(&route->spelling, left);
    if (quotient == store->zero)
        return remainder;
    const Expr *multiple = spell_as_expr(&route->spelling, quotient);
    if (bottom != store->one)
        multiple = expr_binary(route->arena, EXPR_MULTIPLY, divisor, multiple);
    return left == store->zero ? multiple
                               : expr_binary(route->arena, EXPR_ADD, multiple, remainder);
}
