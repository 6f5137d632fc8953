// Guesses how a total that looks at no unknown cell is made of stripes, corners and diagonals, so
// that it can be added up for a board of any size. Untrusted.
#ifndef PROOF_PATTERN_H
#define PROOF_PATTERN_H

#include "trusted/obligation/tally.h"

// Whether the total's share of each place is plain arithmetic.
bool pattern_is_plain(const Flat *flat, size_t total);

// Adds the patches to the obligation, and gives the tally that should come to 0.
bool pattern_guess(Obligation *obligation, size_t total, Tally *tally);

#endif
