// "Write b = ak and c = bj. Then c = a(jk), so a divides c."
#include "base/text.h"
#include "kernel/translate.h"
#include "prover/relations.h"
#include "prover/route.h"

typedef struct {
    Route *route;
    ExprList equations;
    StringList letters;
    TermList names, values; // what the equations say of names, to be put in one after another
} Naming;

static const Expr *with_values(Naming *naming, const Expr *expr) {
    Route *route = naming->route;
    for (size_t i = 0; i < naming->names.count; i++)
        expr = expr_substitute(route->arena, expr, naming->names.items[i]->name,
                               spell_as_expr(&route->spelling, naming->values.items[i]));
    return expr;
}

// Solves an equation for a name that stands alone in it, and is in `side`.
static bool solve(Naming *naming, const Expr *equation, const Expr *side) {
    Route *route = naming->route;
    Store *store = &route->store;
    const Expr *gap = expr_binary(route->arena, EXPR_SUBTRACT, equation->arg[0], equation->arg[1]);
    const Term *zero = translate_integer(store, with_values(naming, gap));
    for (size_t i = 0; zero && i < zero->count; i++) {
        if (!stands_alone(zero, i) || zero->arg[i]->arg[0]->kind != TERM_NAME ||
            !expr_mentions(side, zero->arg[i]->arg[0]->name) ||
            mpz_cmpabs_ui(zero->coefficient[i], 1) != 0)
            continue;
        const Term *rest = poly_subtract(store, poly_part(store, zero, i), zero);
        LIST_PUSH(route->arena, &naming->names, zero->arg[i]->arg[0]);
        LIST_PUSH(route->arena, &naming->values,
                  poly_divide_down(store, rest, zero->coefficient[i]));
        LIST_PUSH(route->arena, &naming->equations, equation);
        return true;
    }
    return false;
}

// Names the other factor in a premise such as "d divides n", "n is odd" or "n mod 3 = 2".
static void name_factor(Naming *naming, const Expr *premise) {
    Route *route = naming->route;
    Arena *arena = route->arena;
    const bool by_mod = premise->kind == EXPR_EQUAL && premise->arg[0]->kind == EXPR_MOD;
    Division division;
    if (!route_division(route, by_mod ? premise->arg[0] : premise, &division))
        return;
    const char *letter = spelling_new_letter(&route->spelling);
    const Expr *value =
        expr_binary(arena, EXPR_MULTIPLY, division.divisor, expr_name(arena, letter));
    if (premise->kind == EXPR_CONGRUENT)
        value = expr_binary(arena, EXPR_ADD, premise->arg[1], value);
    else if (by_mod || division.remainder)
        value = expr_binary(arena, EXPR_ADD, value,
                            by_mod ? premise->arg[1] : expr_long(arena, division.remainder));
    const Expr *subject = premise->kind == EXPR_CONGRUENT ? premise->arg[0] : division.subject;
    const Expr *equation = expr_binary(arena, EXPR_EQUAL, subject, value);
    if (route_checks(route, NULL, expr_binder(arena, EXPR_EXISTS, letter, equation),
                     METHOD_DEFINITIONS) &&
        (solve(naming, equation, subject) ||
         solve(naming, equation, with_values(naming, equation))))
        LIST_PUSH(arena, &naming->letters, letter);
}

bool route_by_multiples(Route *route) {
    const Expr *goal = route->conclusion;
    Division division;
    if (!route_division(route, goal->kind == EXPR_EQUAL ? goal->arg[0] : goal, &division))
        return false;
    Naming naming = {.route = route};
    for (size_t i = 0; i < route->premises.count; i++)
        name_factor(&naming, route->premises.items[i]);
    const Expr *multiple = route_as_multiple(route, with_values(&naming, division.subject),
                                             with_values(&naming, division.divisor));
    if (!multiple)
        return false;
    ExprList shown = {0};
    LIST_PUSH(route->arena, &shown,
              expr_binary(route->arena, EXPR_EQUAL, division.subject, multiple));
    if (!route_checks(route, &naming.equations, shown.items[0], 0) ||
        !route_checks(route, &naming.equations, goal, METHOD_DEFINITIONS))
        return false;
    const size_t count = naming.letters.count;
    if (count)
        route_say(route, "By what is given, %s, for some integer%s %s.",
                  route_series(route, &naming.equations), plural(count),
                  text_series(route->arena, &naming.letters, "and"));
    route_say(route, count ? "Then %s." : "Notice that %s.", route_print(route, shown.items[0]));
    route_say(route, "So %s.", route_print(route, goal));
    return true;
}
