// A sequence of moves from the start, and its view: after each move the board and the watched
// quantities, with their parity and change.
#ifndef GAME_RULES_RECORD_H
#define GAME_RULES_RECORD_H

#include "game/rules/colouring.h"
#include "game/rules/trail.h"
#include "view/view.h"

// Reads typed moves one after another from the start, adding them to `moves`, and leaves `board`
// after the last. On an error, moves->count is the index of the text at fault.
bool record_read(Arena *arena, const Setup *setup, const StringList *typed, MoveList *moves,
                 Board *board, Error *error);

// Row 0 is the start and row i follows move i; this gives the rows from `first_row` to the last.
// The moves must be legal. `watch` may hold claims too. What has no meaning is shown as "?".
PlayView record_view(Arena *arena, const Setup *setup, const ExprList *watch, const MoveList *moves,
                     size_t first_row);

// What a player has added to the drawing of a board. {0} is nothing.
typedef struct {
    const Colouring *colouring; // the count of each colour is watched
    const ValueLook *piece;     // for a game of counters, in place of its own look
} Scenery;

PlayView record_dressed_view(Arena *arena, const Setup *setup, const ExprList *watch,
                             Scenery scenery, const MoveList *moves, size_t first_row);
// The rows from `first` to `last` of a trail, which is left where it was.
PlayView record_trail_view(Arena *arena, Trail *trail, const ExprList *watch, Scenery scenery,
                           size_t first, size_t last);

// One row. For a board alone, `before` and `move` are NULL.
PlayRow record_row(Arena *arena, const Setup *setup, const ExprList *watch, const Board *before,
                   const Move *move, const Board *board);
StringList record_headings(Arena *arena, const ExprList *watch);

// A board and perhaps a move from it, to illustrate a sentence. NULL if it is too large to take in.
const PlayView *record_picture(Arena *arena, const Setup *setup, const Board *board,
                               const Move *move);
// The command that plays from this start. `board` is as for --board, or NULL.
const char *record_play_line(Arena *arena, const Game *game, const Binding *params,
                             const char *board);

#endif
