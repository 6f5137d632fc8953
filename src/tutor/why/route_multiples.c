// Routes that put in what is given: "Write b = ak and c = bj. Then c = a(jk), so a divides c."
#include "base/text.h"
#include "logic/prover/relations.h"
#include "logic/values/print.h"
#include "trusted/kernel/translate.h"
#include "tutor/why/route.h"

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
    TermStore *store = &route->store;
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
                            by_mod ? premise->arg[1] : expr_int(arena, division.remainder));
    const Expr *subject = premise->kind == EXPR_CONGRUENT ? premise->arg[0] : division.subject;
    const Expr *equation = expr_binary(arena, EXPR_EQUAL, subject, value);
    if (route_checks(route, NULL, expr_binder(arena, EXPR_EXISTS, letter, equation),
                     METHOD_DEFINITIONS) &&
        (solve(naming, equation, subject) ||
         solve(naming, equation, with_values(naming, equation))))
        LIST_PUSH(arena, &naming->letters, letter);
}

static Naming name_factors(Route *route) {
    Naming naming = {.route = route};
    for (size_t i = 0; i < route->premises.count; i++)
        name_factor(&naming, route->premises.items[i]);
    const size_t count = naming.letters.count;
    if (count)
        route_say(route, "We can write %s, for some integer%s %s.",
                  print_series(route->arena, &naming.equations), plural(count),
                  text_series(route->arena, &naming.letters, "and"));
    return naming;
}

// With n = dk, "2d <= n" and "n is composite" are claims about a product.
static bool tell_as_product(Route *route) {
    const Expr *goal = route->conclusion;
    Naming naming = name_factors(route);
    for (size_t i = 0; i < naming.equations.count; i++)
        LIST_PUSH(route->arena, &route->premises, naming.equations.items[i]);
    route->conclusion = with_values(&naming, goal);
    if (expr_same(route->conclusion, goal))
        return false;
    route_say(route, "We must show that %s.", route_print(route, route->conclusion));
    return route_by_products(route) || route_by_factors(route);
}

bool route_by_multiples(Route *route) {
    const Expr *goal = route->conclusion;
    if (expr_is_inequality(goal) || goal->kind == EXPR_COMPOSITE)
        return tell_as_product(route);
    Division division;
    if (!route_division(route, goal->kind == EXPR_EQUAL ? goal->arg[0] : goal, &division))
        return false;
    Naming naming = name_factors(route);
    const Expr *multiple = route_as_multiple(route, with_values(&naming, division.subject),
                                             with_values(&naming, division.divisor));
    if (!multiple)
        return false;
    const Expr *shown = expr_binary(route->arena, EXPR_EQUAL, division.subject, multiple);
    route_say(route, naming.letters.count ? "Then %s." : "Notice that %s.",
              route_print(route, shown));
    route_say(route, "So %s.", route_print(route, goal));
    return route_checks(route, &naming.equations, shown, 0) &&
           route_checks(route, &naming.equations, goal, METHOD_DEFINITIONS);
}

// "Put in N = 4k + 2. Both sides come to 8k^2 + 10k + 3."
bool route_by_substitution(Route *route) {
    const Expr *goal = route->conclusion;
    Naming naming = {.route = route};
    for (size_t i = 0; i < route->premises.count; i++) {
        const Expr *premise = route->premises.items[i];
        if (premise->kind == EXPR_EQUAL && premise->arg[0]->kind == EXPR_NAME)
            solve(&naming, premise, premise->arg[0]);
    }
    if (goal->kind != EXPR_EQUAL || naming.equations.count == 0)
        return false;
    const Expr *left = route_tidy(route, with_values(&naming, goal->arg[0]));
    const Expr *right = route_tidy(route, with_values(&naming, goal->arg[1]));
    if (!left || !right || !expr_same(left, right))
        return false;
    route_say(route, "Put in %s, and multiply out. Both sides come to %s.",
              print_series(route->arena, &naming.equations), route_print(route, left));
    return route_checks(route, NULL, expr_binary(route->arena, EXPR_EQUAL, goal->arg[0], left), 0);
}

static const Expr *denial_of(Arena *arena, const Expr *claim) {
    return claim->kind == EXPR_NOT ? claim->arg[0] : expr_opposite(arena, claim);
}

// "If d were even, n would be even."
bool route_by_contradiction(Route *route) {
    const Route before = *route;
    const Expr *supposed = denial_of(route->arena, before.conclusion);
    Division division;
    for (size_t i = 0; i < before.premises.count && route_division(route, supposed, &division);
         i++) {
        route->spelling = before.spelling;
        route->lines.count = 0;
        route->premises = before.premises;
        LIST_CLONE(route->arena, &route->premises);
        route->premises.items[i] = supposed;
        route->conclusion = denial_of(route->arena, before.premises.items[i]);
        route_say(route, "Suppose instead that %s.", route_print(route, supposed));
        if (!expr_is_inequality(route->conclusion) && route_by_multiples(route)) {
            route_say(route, "But we were given that %s. So %s after all.",
                      route_print(route, before.premises.items[i]),
                      route_print(route, before.conclusion));
            return true;
        }
    }
    return false;
}
