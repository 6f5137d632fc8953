// Every place where a shape can lie on a board, whatever the board holds.
#ifndef GAME_SEARCH_FOOTPRINTS_H
#define GAME_SEARCH_FOOTPRINTS_H

#include "game/rules/move.h"

// A placement of a shape, with the entry under each item of `take`.
typedef struct {
    Placement placement;
    const uint32_t *entries;
} Footprint;

typedef LIST(Footprint) Footprints;

// Adds those of one shape, and counts down the looks at places. False if they run out, or if the
// shape may change the board's length. The board is one without its counters.
bool footprints_add(Arena *arena, const Setup *setup, const Board *entries, const Shape *shape,
                    uint64_t *looks, Footprints *footprints);

// Whether it speaks of no entry, though it may of the place at hand.
bool reads_no_entry(const Expr *expr);

#endif
