// Hands guesses to the checker, as proofs made only of headings.
#ifndef TUTOR_DISCOVER_ATTEMPT_H
#define TUTOR_DISCOVER_ATTEMPT_H

#include "tutor/guide/snapshots.h"

#define PLAY_ENDS "finally moves >= 0" // the theorem that says only that

// Start from (Attempts){arena, game, samples}.
typedef struct {
    Arena *arena;
    const Game *game;
    const Snapshots *samples;
    StringList headings; // proved so far, each from those before it
    bool has_tried_bounds;
} Attempts;

// The whole proof, if the checker calls it proved from the headings so far and `more`, which may be
// NULL; otherwise NULL.
const char *attempt_theorem(const Attempts *attempts, const char *theorem, const char *more);

// The same for a theorem that has been proved, without the headings that it does not need.
const char *attempt_shortest(const Attempts *attempts, const char *theorem, const char *more);

// These keep the heading when it is proved. They may first prove simple bounds that it needs.
bool attempt_invariant(Attempts *attempts, const char *claim);
bool attempt_decreasing(Attempts *attempts, const char *term);

// Proves what it can of the simple bounds that the samples keep. False if none is new.
bool attempt_bounds(Attempts *attempts);

#endif
