// A line of a proof worked out on a real board, or at small values.
#ifndef TUTOR_GUIDE_EXAMPLE_H
#define TUTOR_GUIDE_EXAMPLE_H

#include "game/search/sample.h"
#include "proof/proof.h"

// Start from example_start. It keeps to one example for as long as the lines allow.
typedef struct {
    Arena *arena;
    const Game *game; // may be NULL
    Snapshots samples;
    const Snapshot *sample;
    const Binding *values; // of the names that are not the game's
} Example;

Example example_start(Arena *arena, const Game *game, const Setup *start); // both may be NULL

// Works out the last of the part's lines where all that the part knows is true. NULL if no such
// place is found.
const char *example_of_line(Example *example, const ProofPart *part);
// The same with the example just as it stands; NULL if that does not fit.
const char *example_again(const Example *example, const ProofPart *part);

#endif
