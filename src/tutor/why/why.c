#include "tutor/why/why.h"

#include "base/text.h"
#include "logic/prover/prover.h"
#include "trusted/kernel/certificate.h"
#include "tutor/why/retelling.h"
#include "tutor/why/route.h"

enum { ROUTE_BUDGET = 3000000, MOST_CHECKS = 150, MOST_PARTS = 4 };

static bool (*const ROUTES[])(Route *route) = {
    route_by_multiples, route_by_remainders, route_by_contradiction, route_by_substitution,
    route_by_signs,     route_by_induction,  route_by_adding,        route_by_products,
    route_by_factors,   route_by_witness,    route_by_descent,
};

// Adds the lines of the first route that leads from the premises to this conclusion.
static bool find_route(const Route *start, const Expr *conclusion, StringList *lines) {
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(ROUTES) && !found; i++) {
        Route route = *start;
        route.arena = arena_new();
        route.spelling = spelling_for(route.arena, theorem_sequent(route.theorem));
        route.conclusion = conclusion;
        LIST_CLONE(route.arena, &route.premises);
        store_open(&route.store, route.arena, ROUTE_BUDGET);
        found = ROUTES[i](&route) && !route.store.failed && route.checks_left > 0;
        for (size_t j = 0; found && j < route.lines.count; j++)
            LIST_PUSH(start->arena, lines, arena_string(start->arena, route.lines.items[j]));
        store_close(&route.store);
        arena_free(route.arena);
    }
    return found;
}

// A route for the whole conclusion, or else one for each side of its `and`.
static bool find_routes(Arena *arena, const Theorem *theorem, StringList *lines) {
    const Sequent *sequent = theorem_sequent(theorem);
    Route start = {.arena = arena, .theorem = theorem, .checks_left = MOST_CHECKS};
    for (size_t i = 0; i < sequent->facts.count; i++)
        expr_split(arena, sequent->facts.items[i], EXPR_AND, &start.premises);
    const Expr *conclusion = sequent->goal;
    for (; conclusion->kind == EXPR_IMPLIES; conclusion = conclusion->arg[1])
        expr_split(arena, conclusion->arg[0], EXPR_AND, &start.premises);
    // Every line follows from premises that clash, so a route could say anything.
    if (route_checks(&start, NULL, expr_leaf(arena, EXPR_FALSE), METHOD_ALL))
        return false;
    if (find_route(&start, conclusion, lines))
        return true;
    ExprList parts = {0};
    expr_split(arena, conclusion, EXPR_AND, &parts);
    bool found = parts.count > 1 && parts.count <= MOST_PARTS;
    for (size_t i = 0; i < parts.count && found; i++)
        found = find_route(&start, parts.items[i], lines);
    return found;
}

// The search's own proof is roundabout, so the routes that a teacher would take come first.
void why_tell(View *view, const Theorem *theorem) {
    Arena *arena = arena_new();
    StringList lines = {0};
    const bool at_a_glance = theorem_certificate(theorem)->count == 1;
    if (!at_a_glance && find_routes(arena, theorem, &lines))
        view_lines(view, TONE_PLAIN, "%s", text_join(arena, &lines, "\n"));
    else
        retell_certificate(view, theorem);
    arena_free(arena);
}
