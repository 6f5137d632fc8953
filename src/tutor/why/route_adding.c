// "What is given says that b - a >= 1 and c - b >= 1. Adding them gives c - a >= 2."
#include <stdlib.h>

#include "base/text.h"
#include "trusted/kernel/translate.h"
#include "tutor/why/route.h"

static const char *const PLACES[] = {"the first", "the second", "the third", "the fourth"};
enum { MOST_PREMISES = COUNT_OF(PLACES), LARGEST_MULTIPLE = 3 };

typedef struct {
    Route *route;
    const Term *goal;
    TermList premises;
    int64_t multiples[MOST_PREMISES];
} Addition;

static bool can_be_added(const Term *claim) {
    return claim->kind == TERM_ZERO || claim->kind == TERM_NONNEGATIVE;
}

// With its letters on the left and its number on the right.
static const char *tidied(Route *route, TermKind kind, const Term *poly) {
    TermStore *store = &route->store;
    const Term *number = poly_negate(store, poly_integer(store, poly_constant(poly)));
    return arena_format(route->arena, "%s %s %s",
                        spell(&route->spelling, poly_add(store, poly, number)),
                        kind == TERM_ZERO ? "=" : ">=", spell(&route->spelling, number));
}

static bool settles_goal(const Addition *addition, TermKind kind, const Term *total) {
    TermStore *store = &addition->route->store;
    const Term *claim = TERM(store, kind, total);
    if (claim->kind != TERM_NONNEGATIVE || addition->goal->kind != TERM_NONNEGATIVE)
        return claim == addition->goal;
    mpz_srcptr spare = poly_value(poly_subtract(store, addition->goal->arg[0], claim->arg[0]));
    return spare && mpz_sgn(spare) >= 0;
}

static void tell_addition(const Addition *addition, TermKind kind, const Term *total) {
    Route *route = addition->route;
    StringList used = {0};
    StringList shares = {0};
    for (size_t i = 0; i < addition->premises.count; i++) {
        const Term *premise = addition->premises.items[i];
        const int64_t multiple = addition->multiples[i];
        if (multiple == 0)
            continue;
        const char *place = PLACES[used.count];
        const Term *poly =
            multiple < 0 ? poly_negate(&route->store, premise->arg[0]) : premise->arg[0];
        LIST_PUSH(route->arena, &used, tidied(route, premise->kind, poly));
        if (int64_abs(multiple) > 1)
            place = arena_format(route->arena, "%" PRId64 " times %s", int64_abs(multiple), place);
        LIST_PUSH(route->arena, &shares, place);
    }
    route_say(route, "For integers, what is given says that %s.",
              text_series(route->arena, &used, "and"));
    if (used.count > 1)
        route_say(route, "Adding %s gives %s.", text_series(route->arena, &shares, "and"),
                  tidied(route, kind, total));
    route_say(route, "So %s.", route_print(route, route->conclusion));
}

// Tries each multiple, up to the largest, of each premise from this one on.
static bool add_from(Addition *addition, size_t at, int64_t largest, TermKind kind,
                     const Term *total) {
    TermStore *store = &addition->route->store;
    if (at == addition->premises.count) {
        const bool settled = settles_goal(addition, kind, total);
        if (settled)
            tell_addition(addition, kind, total);
        return settled;
    }
    const Term *premise = addition->premises.items[at];
    for (int64_t turn = 0; turn <= 2 * largest && !store->failed; turn++) {
        const int64_t multiple = addition->multiples[at] = turn % 2 ? (turn + 1) / 2 : -turn / 2;
        const bool loosens = multiple != 0 && premise->kind == TERM_NONNEGATIVE;
        if (loosens && multiple < 0)
            continue;
        const Term *share = poly_multiply(store, premise->arg[0], poly_int(store, multiple));
        if (add_from(addition, at + 1, largest, loosens ? TERM_NONNEGATIVE : kind,
                     poly_add(store, total, share)))
            return true;
    }
    return false;
}

bool route_by_adding(Route *route) {
    TermStore *store = &route->store;
    Addition addition = {.route = route, .goal = translate_claim(store, route->conclusion)};
    for (size_t i = 0; i < route->premises.count && addition.premises.count < MOST_PREMISES; i++) {
        const Term *premise = translate_claim(store, route->premises.items[i]);
        if (can_be_added(premise))
            LIST_PUSH(route->arena, &addition.premises, premise);
    }
    for (int64_t largest = 1; largest <= LARGEST_MULTIPLE && can_be_added(addition.goal); largest++)
        if (add_from(&addition, 0, largest, addition.goal->kind, store->zero))
            return true;
    return false;
}
