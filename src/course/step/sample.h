// Small games on which a learner's idea can be tried. They can refute it, and never prove it. The
// same game always gives the same samples.
#ifndef COURSE_STEP_SAMPLE_H
#define COURSE_STEP_SAMPLE_H

#include "base/random.h"
#include "game/rules/move.h"

typedef LIST(const Setup *) SampleStarts;

typedef struct {
    const Setup *setup;
    Board before;
    Move move;
    Board after;
} SampleMove;

typedef LIST(SampleMove) SampleMoves;

// Starts of the game at which `given` holds, the smallest first, and `usual` unless it is large.
SampleStarts sample_starts(Arena *arena, const Setup *usual, const Expr *given, size_t most);
// The moves of a few random plays from each.
SampleMoves sample_moves(Arena *arena, const SampleStarts *starts);
// Small numbers on a board of the game's shape, which play may never reach.
Board sample_any_board(Arena *arena, const Setup *setup, Random *random);
// The board with one or two entries changed a little, often so that their sum is kept.
Board sample_near_board(Arena *arena, const Setup *setup, const Board *board, Random *random);

// A term's value, or "true" or "false" for a claim. NULL if it has no meaning there.
const char *sample_value(Arena *arena, const Expr *expr, const Scene *scene);

// The parameters that matter beyond the starting board, as in "T = 30"; NULL if there are none.
const char *sample_lasting_params(Arena *arena, const Setup *setup);

#endif
