// Says who wins from any board of one game, and remembers what it has worked out: for opponents,
// hints and reviews.
#ifndef GAME_SEARCH_SOLVER_H
#define GAME_SEARCH_SOLVER_H

#include "game/rules/move.h"
#include "game/search/budget.h"

typedef struct WinnerSolver WinnerSolver;

// It searches nothing until asked. The setup must outlive it. The budget's steps are for each
// question; its boards and bytes are for all that it remembers.
NEVER_NULL WinnerSolver *solver_new(const Setup *setup, Budget budget);
void solver_free(WinnerSolver *solver); // accepts NULL

// Best play from a board, with board_turn(board) to move.
typedef struct {
    int winner; // 0, 1, or NOBODY when neither can force a win
    // Where play can go round in circles, a winner must also get somewhere: a winning move to a
    // board of lower rank always exists, and makes sure of that. Boards of rank 0 lead to no
    // circle, so from them any winning move will do.
    uint32_t rank;
    bool has_grundy;
    uint64_t grundy;
} Outcome;

// Once a board is done, every board that can follow it is answered at once. After a question that
// failed, a later and smaller one may still succeed.
SearchStatus solver_outcome(WinnerSolver *solver, const Board *board, Outcome *outcome,
                            Error *error);

#endif
