// What moves add to the counters, or to `sum` and `count`, and the weightings that this keeps.
#ifndef TUTOR_DISCOVER_CHANGES_H
#define TUTOR_DISCOVER_CHANGES_H

#include "game/search/sample.h"
#include "tutor/discover/lattice.h"

typedef struct {
    ExprList measures;
    LIST(const int64_t *) vectors; // every change is a sum of multiples of these
    Weightings kept;
} Changes;

// From the sampled moves, and from each rule that plainly adds fixed amounts, sampled or not.
Changes changes_of(Arena *arena, const Game *game, const SnapshotList *moves);

bool changes_keep(const Changes *changes, const Weighting *weighting);
// Whether a remainder is kept only because some totals are kept exactly.
bool changes_imply(Arena *arena, const Changes *changes, const Weighting *remainder);

// Those of `kept` that do not follow from the weightings that are known, or from each other.
Weightings changes_news(Arena *arena, const Changes *changes, const Weightings *known);

#endif
