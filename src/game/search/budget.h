// How much work a search may do, and how it ended. Budgets count boards, steps and bytes, never
// seconds, so one input gets one answer on every machine.
#ifndef GAME_SEARCH_BUDGET_H
#define GAME_SEARCH_BUDGET_H

#include <stdint.h>

#include "game/rules/board.h"

typedef struct {
    uint64_t boards;
    uint64_t steps; // a step is about the work of trying one simple move
    size_t bytes;
} Budget;

Budget budget_full(void);  // the limits in limits.h: a few seconds
Budget budget_quick(void); // no wait that a player would notice

// A start with a number past the limit on boards, or with dozens of different numbers, mostly has
// either few boards or far too many, so it gets only part of a budget.
bool budget_dwarfed_by(const Board *start);
Budget budget_for(Budget budget, const Board *start);

// Every status but the first comes with an error that tells it.
typedef enum {
    SEARCH_DONE,
    SEARCH_OVER_BUDGET,
    SEARCH_INTERRUPTED,
    SEARCH_FAULT, // a rule has no meaning on a board that play can reach, or is past a size limit
} SearchStatus;

ExitCode search_exit_code(SearchStatus status);

#endif
