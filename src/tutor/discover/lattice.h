// The sums and differences of some vectors of integers, and every weighting that none of them
// changes. If each move adds one of the vectors to the board, the weightings are its linear
// invariants, or its colourings. The work draws on the open job, and is incomplete if that stops.
#ifndef TUTOR_DISCOVER_LATTICE_H
#define TUTOR_DISCOVER_LATTICE_H

#include "base/memory.h"

typedef struct Lattice Lattice;

NEVER_NULL Lattice *lattice_new(size_t width); // every vector has `width` entries
void lattice_free(Lattice *lattice);

// False, and the lattice stays the same, if it has the vector already.
bool lattice_add(Lattice *lattice, const int64_t *vector);

typedef struct {
    int64_t *weights;
    int64_t modulus; // 0 when the weighted total itself is kept
} Weighting;

typedef LIST(Weighting) Weightings;

// A vector is in the lattice exactly when all of these keep it. The exact ones come first, and each
// modulus divides the next. Weights are made small, and a weighting that still needs more than 62
// bits is left out.
Weightings lattice_weightings(Arena *arena, const Lattice *lattice);

// Whether adding the vector leaves the weighted total, or its remainder, as it was.
bool weighting_keeps(const Weighting *weighting, const int64_t *vector, size_t width);

#endif
