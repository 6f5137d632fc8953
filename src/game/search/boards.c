#include "game/search/boards.h"

#include <stdlib.h>

static int compare_boards(const void *a, const void *b) {
    return board_compare(a, b);
}

void boards_sort(BoardList *boards) {
    if (boards->count > 1)
        qsort(boards->items, boards->count, sizeof *boards->items, compare_boards);
}

const char *boards_label(Arena *arena, const Game *game, const Board *board) {
    return board->count == 1 && game->symbols.count == 0 ? arena_decimal(arena, board->values[0])
                                                         : board_text(arena, game, board);
}
