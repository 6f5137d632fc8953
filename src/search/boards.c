#include "search/boards.h"

#include <stdlib.h>

static int compare_boards(const void *a, const void *b) {
    return board_compare(a, b);
}

void boards_sort(BoardList *boards) {
    if (boards->count > 1)
        qsort(boards->items, boards->count, sizeof *boards->items, compare_boards);
}

const char *boards_label(Arena *arena, const Game *game, const Board *board) {
    return board->count == 1 ? arena_decimal(arena, board->values[0])
                             : board_text(arena, game, board);
}

bool looks_at_bag(const Expr *expr) {
    return expr_contains(expr, EXPR_BAG_SUM) || expr_contains(expr, EXPR_BAG_PRODUCT) ||
           expr_contains(expr, EXPR_BAG_COUNT) || expr_contains(expr, EXPR_BAG_ALL) ||
           expr_contains(expr, EXPR_LAST);
}

bool rule_looks_at_bag(const MoveRule *rule) {
    for (size_t i = 0; i < rule->put.count; i++)
        if (looks_at_bag(rule->put.items[i]))
            return true;
    return looks_at_bag(rule->when);
}
