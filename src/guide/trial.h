// A line of a proof worked out on a real board, or at small values.
#ifndef GUIDE_TRIAL_H
#define GUIDE_TRIAL_H

#include "guide/samples.h"
#include "proof/proof.h"

// Start from trial_start. It keeps to one example for as long as the lines allow.
typedef struct {
    Arena *arena;
    const Game *game; // may be NULL
    Samples samples;
    const Sample *sample;
    const Binding *values; // of the names that are not the game's
} Trial;

Trial trial_start(Arena *arena, const Game *game);

// Works out the last of the part's lines where all that the part knows is true. NULL if no such
// place is found.
const char *trial_of_line(Trial *trial, const ProofPart *part);

#endif
