// Lists of boards, as searches report them.
#ifndef GAME_SEARCH_BOARDS_H
#define GAME_SEARCH_BOARDS_H

#include "game/rules/board.h"

typedef LIST(Board) BoardList;

void boards_sort(BoardList *boards);

// As board_text, but a board of one number is just that number.
const char *boards_label(Arena *arena, const Game *game, const Board *board);

#endif
