// What play from one start shows about a board with places: what moves do, and some boards that
// would meet the goal. It is only ever a ground for guesses.
#ifndef TUTOR_DISCOVER_EVIDENCE_H
#define TUTOR_DISCOVER_EVIDENCE_H

#include "game/search/sample.h"

typedef struct {
    Board before;
    Board after;
} Transition;

typedef struct {
    const Setup *setup;
    size_t places;
    LIST(Transition) moves;
    IntegerList values; // that were met, ascending; empty if they are many
    Boards goals;
} Evidence;

// False if the board has no places, is too large, or changes its length.
bool evidence_gather(Arena *arena, const Setup *setup, Evidence *evidence);

#endif
