// A step made ready for use: its numbers chosen, its board set up and its texts filled in.
#ifndef COURSE_STEP_STAGE_H
#define COURSE_STEP_STAGE_H

#include "course/step/step.h"
#include "tutor/guide/task.h"

enum { STEPS_FOR_AN_ENTRY = 15 }; // of a job's budget, to lay a board out or to show it

// {0} is the step as written.
typedef struct {
    bool varied; // pick the numbers in `vary` by the seed
    uint64_t seed;
    const Binding *values; // or else put these in place of those in `with`
    LessonGame *game;      // in place of the step's own, for a game that the learner invented
    bool hurried;          // fail where the truth would need a long search
} StageOptions;

typedef struct {
    const Step *step;
    const char *text;
    const char *explain; // may be NULL
    StringList hints;
    const Binding *values; // the numbers in `with`
    NamedRanges ranges;    // a table's
    bool hurried;
    // In place of `game`, for a question about who wins from a start too large to lay out.
    LessonGame *vast_game;

    // The rest is NULL or empty in a step with no game.
    LessonGame *game;
    const Setup *setup;
    bool has_board; // the step gives `with` or `moves`
    MoveList moves;
    Board board; // after the moves
    ExprList watch;
    const Colouring *colouring; // shown on the board; may be NULL
    int player;                 // the learner's side in a `play` step
} Stage;

// `options` may be NULL. The stage lives in the arena. NULL on an error, which has its place; that
// does not happen to a step as written, once its lesson has loaded.
const Stage *stage_open(Arena *arena, const Step *step, const StageOptions *options, Error *error);

bool stage_read_range(const YamlNode *node, NamedRange *range, Error *error); // N: 1..12

const char *stage_fill(Arena *arena, const Stage *stage, const char *text); // puts values for {N}
ProofTask stage_proof_task(const Stage *stage);                             // walk and prove
PlayOptions stage_play_options(const Stage *stage, uint64_t seed);          // play

#endif
