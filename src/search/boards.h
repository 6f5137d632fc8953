// Small things about boards that several kinds of search need.
#ifndef SEARCH_BOARDS_H
#define SEARCH_BOARDS_H

#include "game/board.h"

typedef LIST(Board) BoardList;

void boards_sort(BoardList *boards);

// As board_text, but a board of one number is just that number.
const char *boards_label(Arena *arena, const Game *game, const Board *board);

// Whether it is `sum`, `count`, `last` or the like; and whether it is or contains one.
bool is_about_bag(const Expr *expr);
bool looks_at_bag(const Expr *expr);

#endif
