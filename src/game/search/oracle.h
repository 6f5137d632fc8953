// How a proved theorem answers for boards too large to search. Each callback returns false when
// the theorem does not say: it answers only what it states, and only for starts that it covers.
#ifndef GAME_SEARCH_ORACLE_H
#define GAME_SEARCH_ORACLE_H

#include "game/rules/move.h"

typedef struct Oracle {
    const void *state;
    const char *theorem; // as a person would read it

    // Who can force a win, 0 or 1, from a board reached from the setup's start, with
    // board_turn(board) to move.
    bool (*winner)(const void *state, const Setup *setup, const Board *board, int *winner);

    // The same for the game's own start, from all its parameters, for a start too large to lay out.
    bool (*start_winner)(const void *state, const Binding *params, int *winner);

    // A legal move that keeps the win for the player to move.
    bool (*reply)(const void *state, Arena *arena, const Setup *setup, const Board *board,
                  Move *move);
} Oracle;

#endif
