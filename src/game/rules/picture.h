// Makes the picture of a board, as its game's `look` says.
#ifndef GAME_RULES_PICTURE_H
#define GAME_RULES_PICTURE_H

#include "game/rules/move.h"
#include "view/view.h"

// Each is NULL for a board that is too large to draw.
// `cells` are the entries as they are listed, with their marks.
BoardPicture *picture_of_places(Arena *arena, const Setup *setup, const Board *entries,
                                const BoardCell *cells);
// One piece, which stands as far across as the first counter says, and as far up as the second.
BoardPicture *picture_of_piece(Arena *arena, const Setup *setup, const Board *board,
                               const ValueLook *piece, bool has_moved);
const char *picture_piece_square(Arena *arena, const Board *board); // "3,5"

// Joins the squares that each of the first moves covered into one tile.
void picture_join_tiles(BoardPicture *picture, const MoveList *moves, size_t moves_made);

#endif
