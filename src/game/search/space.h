// The boards of one game, numbered as they are met, and the moves between them. It works on machine
// integers where it can, and by the game's own rules on any board where it cannot.
#ifndef GAME_SEARCH_SPACE_H
#define GAME_SEARCH_SPACE_H

#include "game/search/code.h"
#include "game/search/solve.h"
#include "game/search/store.h"

typedef struct Space Space;

// The setup and the meter must outlive it. After a failure, only space_clear makes it fit to
// search.
NEVER_NULL Space *space_new(const Setup *setup, Meter *meter);
void space_free(Space *space);
void space_clear(Space *space);

size_t space_count(const Space *space);
bool space_add(Space *space, const Board *board, BoardId *id);
Board space_board(const Space *space, Arena *arena,
                  BoardId id); // its count of moves only tells the turn
bool space_sorted_boards(Space *space, Arena *arena, const IdList *ids, BoardList *boards);

// Adds the boards that are one move on; some may come more than once.
bool space_expand(Space *space, BoardId id, IdList *next);
bool space_find_move(Space *space, Arena *arena, BoardId from, BoardId to, Move *move);

// Who has won on a board with no move, where it is the turn of `mover`.
bool space_winner(Space *space, BoardId id, int mover, int *winner);

typedef struct {
    const Expr *expr;
    const Code *code; // may be NULL
} SpaceQuery;

SpaceQuery space_question(Space *space, const Expr *claim);
// Where the game's own goal has no meaning, that is a fault. Any other claim just does not hold.
bool space_ask(Space *space, const SpaceQuery *question, BoardId id, size_t moves, bool *holds);

#endif
