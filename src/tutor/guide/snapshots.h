// Real boards and moves from short random plays, to try claims on. One game always gives the same.
#ifndef TUTOR_GUIDE_SNAPSHOTS_H
#define TUTOR_GUIDE_SNAPSHOTS_H

#include "game/rules/move.h"

typedef struct {
    const Setup *setup;
    Board board;
    Move move;          // its rule is NULL where there is no move under discussion
    const Scene *scene; // with the move's names, and the board after it
} Snapshot;

typedef LIST(Snapshot) SnapshotList;

typedef struct {
    SnapshotList starts;
    SnapshotList moves;
    SnapshotList ends; // boards with no move
} Snapshots;

// `plays` plays from small starts, and from starts near `usual`'s. `usual` may be NULL.
Snapshots snapshots_from_many(Arena *arena, const Game *game, const Setup *usual, size_t plays);
Snapshots snapshots_from_one(Arena *arena, const Setup *setup, size_t plays);

// False when there is no meaning, or the value does not fit easily in a long.
bool value_in(const Expr *term, const Scene *scene, int64_t *value);

#endif
