// A line of play that can be walked in both directions. It keeps each move and what the move did,
// but only two boards, so a long game on a large board takes little memory.
#ifndef GAME_RULES_TRAIL_H
#define GAME_RULES_TRAIL_H

#include "game/rules/move.h"

typedef struct {
    Effect forward;
    Effect back;
} TrailStep;

typedef struct {
    const Setup *setup;
    Board board;           // after the first board.moves moves
    Board before;          // the board that the trail was on last
    MoveList moves;        // those past board.moves have been taken back
    LIST(TrailStep) steps; // one for each move
    Arena *arena;
    Arena *board_arenas[2];
} Trail;

Trail trail_start(const Setup *setup);
// A second trail at the same place, to walk about on while the first stays as it is.
Trail trail_branch(const Trail *trail);
void trail_end(Trail *trail);

// Makes a legal move, and forgets those that were taken back. On an error nothing changes.
bool trail_follow(Trail *trail, const Move *move, Error *error);
void trail_go_to(Trail *trail, size_t moves_made); // at most trail->moves.count

#endif
