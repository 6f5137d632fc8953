// Every play of a small game, as a picture's worth of boards, with equal boards merged.
#ifndef GAME_SEARCH_TREE_H
#define GAME_SEARCH_TREE_H

#include "game/rules/board.h"
#include "game/search/budget.h"
#include "view/view.h"

typedef struct {
    ExprList watch;     // noted beside each board
    bool mark_winners;  // on every board; otherwise only where play ends
    size_t most_boards; // 0 for LIMIT_TREE_BOARDS
} TreeOptions;

// With SEARCH_OVER_BUDGET the tree holds the boards nearest the start.
SearchStatus search_tree(Arena *arena, const Setup *setup, const TreeOptions *options,
                         TreeView *tree, Error *error);

#endif
