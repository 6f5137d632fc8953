// "Take y = x + 1", with the value that the search found.
#include "logic/prover/prover.h"
#include "logic/values/print.h"
#include "trusted/kernel/certificate.h"
#include "tutor/why/route.h"

// The claim under an "exists", at a value that makes it true; or NULL.
static const Expr *with_witness(Route *route, const Expr *claim, ExprList *choices) {
    const Certificate *certificate = theorem_certificate(route->theorem);
    for (size_t i = 0; i < certificate->count; i++) {
        if (certificate->items[i].rule != RULE_INSTANCE)
            continue;
        const Expr *value = spell_as_expr(&route->spelling, certificate->items[i].terms.items[0]);
        const Expr *instance = expr_substitute(route->arena, claim->arg[0], claim->name, value);
        if (route->spelling.witnesses.count == 0 &&
            route_checks(route, NULL, instance, METHOD_ALL)) {
            LIST_PUSH(
                route->arena, choices,
                expr_binary(route->arena, EXPR_EQUAL, expr_name(route->arena, claim->name), value));
            return instance;
        }
    }
    return NULL;
}

bool route_by_witness(Route *route) {
    ExprList choices = {0};
    const Expr *claim = route->conclusion;
    while (claim && claim->kind == EXPR_EXISTS)
        claim = with_witness(route, claim, &choices);
    if (!claim || choices.count == 0)
        return false;
    route_say(route, "Take %s.", print_series(route->arena, &choices));
    route_say(route, "The claim becomes %s, which holds.", route_print(route, claim));
    return true;
}
