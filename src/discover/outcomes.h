// Who wins from each small board of a game on counters, worked out backwards, with the moves.
#ifndef DISCOVER_OUTCOMES_H
#define DISCOVER_OUTCOMES_H

#include "game/move.h"

typedef struct {
    const Setup *setup;
    Board board;
    const Scene *scene;
    bool loses; // for the player to move
    bool has_move;
    MoveList winning;
} BoardOutcome;

typedef struct {
    LIST(BoardOutcome) boards; // only those whose outcome is certain
    // The parameters that the moves mention keep the setup's values. This says so; NULL with none.
    const Expr *fixed;
    const char *reach; // "up to N = 120"
} Outcomes;

// Empty unless the game has counters, and is won by the last mover or by the stuck player.
Outcomes outcomes_of(Arena *arena, const Setup *setup);

#endif
