// Small games on which an idea can be tried. They can refute it, and never prove it. The same game
// always gives the same samples.
#ifndef GAME_SEARCH_SAMPLE_H
#define GAME_SEARCH_SAMPLE_H

#include "base/random.h"
#include "game/rules/move.h"

// Starts and boards (sample_start.c)

enum { MOST_SAMPLE_ENTRIES = 40 };

typedef LIST(const Setup *) Setups;
typedef LIST(Board) Boards;

// Every small one in its turn. With `any_board`, the game's own first few starts are followed by
// other small boards.
Setups starts_small(Arena *arena, const Game *game, bool any_board, size_t most);
// None where entries have places, since then the shape of a board comes from its start.
Boards boards_small(Arena *arena, const Game *game, size_t most);

// Starts that grow quickly, at which `given` holds; and last `usual`, unless it is large.
Setups sample_starts(Arena *arena, const Setup *usual, const Expr *given, size_t most);
// Two rounds in three are small, and the third is near `usual`, which may be NULL. NULL if the game
// has no such start.
const Setup *sample_some_start(Arena *arena, const Game *game, const Setup *usual, size_t round,
                               Random *random);
// Small numbers on a board of the game's shape, which play may never reach.
Board sample_any_board(Arena *arena, const Setup *setup, Random *random);
// The board with one or two entries changed a little, often so that their sum is kept.
Board sample_near_board(Arena *arena, const Setup *setup, const Board *board, Random *random);

// The parameters that matter beyond the starting board, as in "T = 30"; NULL if there are none.
const char *sample_lasting_params(Arena *arena, const Setup *setup);

// Short random plays (sample_play.c)

typedef struct {
    const Setup *setup;
    Board board;
    Move move;          // its rule is NULL where there is no move under discussion
    const Board *after; // likewise NULL
    const Scene *scene; // with the move's names, and the board after it
} Snapshot;

typedef LIST(Snapshot) SnapshotList;

typedef struct {
    SnapshotList starts;
    SnapshotList moves;
    SnapshotList ends; // boards with no move
} Snapshots;

// Two plays from each start, however large its boards.
Snapshots snapshots_from_each(Arena *arena, const Setups *starts);
// These keep to boards that are small enough to show. `usual` is as for sample_some_start.
Snapshots snapshots_from_one(Arena *arena, const Setup *setup, size_t plays);
Snapshots snapshots_from_many(Arena *arena, const Game *game, const Setup *usual, size_t plays);

// A term's value, or "true" or "false" for a claim. NULL if it has no meaning there.
const char *sample_value(Arena *arena, const Expr *expr, const Scene *scene);
// False when there is no meaning, or the value has more than 40 bits.
bool value_in(const Expr *term, const Scene *scene, int64_t *value);

#endif
