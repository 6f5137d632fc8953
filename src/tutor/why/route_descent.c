// "Take the smallest solution. Its numbers are all even, and halving them gives a smaller one."
#include "base/text.h"
#include "logic/prover/plans.h"
#include "logic/values/print.h"
#include "trusted/kernel/translate.h"
#include "tutor/why/route.h"

enum { MOST_NAMES = 4 };

typedef struct {
    Route *route;
    const Expr *equation; // with the new letters so far
    const Expr *prime;
    ExprList multiples; // such as x = 2k, for each name so far
} Shrinking;

// Checked without the premises, which may clash with the equation.
static bool follows(Route *route, const Expr *fact, const Expr *claim) {
    const ExprList premises = route->premises;
    route->premises = (ExprList){&fact, 1, 1};
    const bool checks = route_checks(route, NULL, claim, METHOD_REMAINDERS);
    route->premises = premises;
    return checks;
}

static bool take_out_prime(Shrinking *shrinking, const char *name) {
    Route *route = shrinking->route;
    Arena *arena = route->arena;
    const Expr *variable = expr_name(arena, name);
    const Expr *divides = integer_compare(shrinking->prime->number, 2) == 0
                              ? expr_unary(arena, EXPR_EVEN, variable)
                              : expr_binary(arena, EXPR_DIVIDES, shrinking->prime, variable);
    if (!expr_mentions(shrinking->equation, name) || !follows(route, shrinking->equation, divides))
        return false;
    const Expr *letter = expr_name(arena, spelling_new_letter(&route->spelling));
    const Expr *multiple = expr_binary(arena, EXPR_MULTIPLY, shrinking->prime, letter);
    const Expr *next = expr_substitute(arena, shrinking->equation, name, multiple);
    const Expr *left = route_tidy(route, next->arg[0]), *right = route_tidy(route, next->arg[1]);
    if (!left || !right)
        return false;
    shrinking->equation = expr_binary(arena, EXPR_EQUAL, left, right);
    LIST_PUSH(arena, &shrinking->multiples, expr_binary(arena, EXPR_EQUAL, variable, multiple));
    route_say(route, "  Remainders show that %s. Write %s = %s, so that %s.",
              route_print(route, divides), name, route_print(route, multiple),
              route_print(route, shrinking->equation));
    return true;
}

static bool tell_descent(Route *route, const Expr *equation) {
    Arena *arena = route->arena;
    const Term *claim = translate_claim(&route->store, equation);
    StringList names = {0};
    expr_free_names(arena, equation, &names);
    if (claim->kind != TERM_ZERO || names.count < 2 || names.count > MOST_NAMES)
        return false;
    const TermList variables = term_variables(arena, claim);
    const int64_t prime = prime_for_descent(claim->arg[0], &variables);
    ExprList zeros = {0};
    for (size_t i = 0; i < names.count; i++)
        LIST_PUSH(
            arena, &zeros,
            expr_binary(arena, EXPR_EQUAL, expr_name(arena, names.items[i]), expr_int(arena, 0)));
    const Expr *only_zeros = expr_binary(arena, EXPR_IMPLIES, equation, expr_all_of(arena, &zeros));
    if (prime == 0 || !route_checks(route, &(ExprList){&only_zeros, 1, 1}, route->conclusion, 0))
        return false;

    route_say(route, "Suppose that %s has a solution in which %s are not %s 0.",
              route_print(route, equation), text_series(arena, &names, "and"),
              names.count == 2 ? "both" : "all");
    route_say(route, "Take the one whose numbers are nearest to 0.");
    Shrinking shrinking = {route, equation, expr_int(arena, prime), {0}};
    for (size_t i = 0; i < names.count * names.count; i++)
        take_out_prime(&shrinking, names.items[i % names.count]);
    const Expr *smaller = equation;
    for (size_t i = 0; i < shrinking.multiples.count; i++) {
        const Expr *const *sides = shrinking.multiples.items[i]->arg;
        smaller = expr_substitute(arena, smaller, sides[0]->name, sides[1]->arg[1]);
    }
    if (shrinking.multiples.count < names.count || !follows(route, shrinking.equation, smaller))
        return false;
    route_say(route, "  Cancelling leaves %s, a solution that is nearer still.",
              route_print(route, smaller));
    route_say(route, "That is impossible, so the only solution has %s.",
              print_series(route->arena, &zeros));
    if (!expr_same(route->conclusion, only_zeros->arg[1]))
        route_say(route, "So %s.", route_print(route, route->conclusion));
    return true;
}

bool route_by_descent(Route *route) {
    ExprList claims = route->premises;
    LIST_CLONE(route->arena, &claims);
    const Expr *denied = route->conclusion;
    LIST_PUSH(route->arena, &claims,
              denied->kind == EXPR_NOT ? denied->arg[0] : expr_opposite(route->arena, denied));
    for (size_t i = 0; i < claims.count; i++) {
        route->lines.count = 0;
        if (claims.items[i]->kind == EXPR_EQUAL && tell_descent(route, claims.items[i]))
            return true;
    }
    return false;
}
