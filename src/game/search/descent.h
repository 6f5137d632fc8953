// What a sweep knows in advance about one clause of a game on one number: where its move leads, and
// whether any of its moves may be passed over untried.
#ifndef GAME_SEARCH_DESCENT_H
#define GAME_SEARCH_DESCENT_H

#include "game/search/plan.h"

typedef struct {
    const GuardClause *clause;

    // The new value is slope * x + rest, for the first choice x. Otherwise slope is NULL.
    CodeLine target;
    bool by_quotient; // x is not the choice, but what the choice divides divided by it

    bool may_lack_meaning; // so each of its moves must be tried, for a fault to come to light
} Descent;

Descent descent_of(Arena *arena, const GuardClause *clause);

#endif
