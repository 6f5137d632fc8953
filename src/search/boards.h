// Small things about boards that several kinds of search need.
#ifndef SEARCH_BOARDS_H
#define SEARCH_BOARDS_H

#include "game/board.h"

typedef LIST(Board) BoardList;

void boards_sort(BoardList *boards);

// As board_text, but a board of one number is just that number.
const char *boards_label(Arena *arena, const Game *game, const Board *board);

// Whether it speaks of the whole bag, by `sum`, `count`, `last` and the like.
bool looks_at_bag(const Expr *expr);
bool rule_looks_at_bag(const MoveRule *rule);

#endif
