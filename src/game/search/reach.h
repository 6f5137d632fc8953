// Walks the boards that play can reach, nearest first, so what is near is found even in a game
// with no end.
#ifndef GAME_SEARCH_REACH_H
#define GAME_SEARCH_REACH_H

#include "game/rules/move.h"
#include "game/search/budget.h"

typedef struct {
    bool found;
    MoveList way; // a shortest play; empty if it is too long for the budget's memory
    Board board;  // where it ends, after board.moves moves
    uint64_t positions;
} Reach;

// Looks for a board where a claim holds. It may speak of `moves` and initial(...); a board on which
// it has no meaning is passed over. SEARCH_DONE without `found` means that there is none.
SearchStatus search_reach(Arena *arena, const Setup *setup, const Expr *claim, Budget budget,
                          Reach *reach, Error *error);

// The board lasts only for the call; its `moves` is the fewest that reach it. `final` says that it
// has no legal move. Returning false stops the walk at this board.
typedef bool BoardVisitor(void *context, const Board *board, bool final);

// Visits each reachable board once. If the visitor stops the walk, that is SEARCH_DONE, and
// `reach`, which may be NULL, has the way to its board.
SearchStatus search_visit(Arena *arena, const Setup *setup, Budget budget, BoardVisitor *visit,
                          void *context, Reach *reach, Error *error);

// A shortest play to a puzzle's goal from a board reached in play.
SearchStatus search_goal_from(Arena *arena, const Setup *setup, const Board *from, Budget budget,
                              Reach *reach, Error *error);

#endif
