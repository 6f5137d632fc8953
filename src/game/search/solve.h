// Searches every play from one start.
#ifndef GAME_SEARCH_SOLVE_H
#define GAME_SEARCH_SOLVE_H

#include "game/rules/move.h"
#include "game/search/boards.h"
#include "game/search/budget.h"

typedef enum { ANSWER_UNKNOWN, ANSWER_NO, ANSWER_YES } Answer;

// A search that stopped early still gives whatever it has settled.
typedef struct {
    SearchStatus status;
    bool by_shortcut;   // the winner or the goal was settled without meeting every board
    uint64_t positions; // distinct boards, the start included; if it stopped, those seen so far
    BoardList finals;   // sorted, with no count of moves; empty unless the search is done

    // For a game of two players.
    bool winner_known;
    int winner; // 0, 1, or NOBODY when neither can force a win
    Answer choices_matter;
    bool has_grundy;
    uint64_t grundy;
    bool winning_moves_known;
    MoveList winning_moves; // all of them, as legal_list counts moves
    bool endless;           // some play never ends; not worked out for a puzzle

    // For a puzzle with a goal.
    Answer goal_reachable;
    bool may_be_fewer; // a shortcut found the way, and cannot tell that it is a shortest one
    size_t fewest_moves;
    MoveList way; // a shortest one; empty if it is too long for the budget's memory
} Solution;

// Fills the solution, in the arena, whatever the status. To solve from a later board, see solver.h.
SearchStatus search_solve(Arena *arena, const Setup *setup, Budget budget, Solution *solution,
                          Error *error);

#endif
