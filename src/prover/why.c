#include "prover/why.h"

#include "base/text.h"
#include "kernel/certificate.h"
#include "prover/retelling.h"
#include "prover/route.h"

enum { ROUTE_BUDGET = 3000000, MOST_CHECKS = 150 };

static bool tell_by(View *view, const Sequent *sequent, bool (*attempt)(Route *route)) {
    Arena *arena = arena_new();
    Route route = {
        .arena = arena, .spelling = spelling_for(arena, sequent), .checks_left = MOST_CHECKS};
    for (size_t i = 0; i < sequent->facts.count; i++)
        expr_split(arena, sequent->facts.items[i], EXPR_AND, &route.premises);
    for (route.conclusion = sequent->goal; route.conclusion->kind == EXPR_IMPLIES;
         route.conclusion = route.conclusion->arg[1])
        expr_split(arena, route.conclusion->arg[0], EXPR_AND, &route.premises);
    store_open(&route.store, arena, ROUTE_BUDGET);
    const bool told = attempt(&route) && !route.store.failed && route.checks_left > 0;
    if (told)
        view_lines(view, TONE_PLAIN, "%s", text_join(arena, &route.lines, "\n"));
    store_close(&route.store);
    arena_free(arena);
    return told;
}

// The search's own proof is roundabout, so the routes that a teacher would take come first.
void why_tell(View *view, const Theorem *theorem) {
    static bool (*const ROUTES[])(Route * route) = {route_by_multiples, route_by_remainders,
                                                    route_by_signs, route_by_induction};
    const bool at_a_glance = theorem_certificate(theorem)->count == 1;
    for (size_t i = 0; i < COUNT_OF(ROUTES) && !at_a_glance; i++)
        if (tell_by(view, theorem_sequent(theorem), ROUTES[i]))
            return;
    retell_certificate(view, theorem);
}
