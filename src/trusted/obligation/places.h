// A row, a ring or a grid as arithmetic. Trusted.
//
// A board is a function from places to values. At the start the game's file gives it; later it is
// unknown; and after a move it is defined from the one before. A total adds up a share for each
// place of the rectangle, and a hole's share is nothing.
#ifndef TRUSTED_OBLIGATION_PLACES_H
#define TRUSTED_OBLIGATION_PLACES_H

#include "trusted/obligation/flatten.h"

// A number, true or false, if the kernel's normal form of a flat term or claim is one; or itself.
const Expr *flat_fold(Flat *flat, const Expr *expr);
const Expr *flat_choose(Flat *flat, const Expr *claim, const Expr *a, const Expr *b);
const Expr *flat_plus(Flat *flat, const Expr *term, int64_t more);

const Expr *spots_same(Flat *flat, Spot a, Spot b);
const Expr *spot_is_inside(Flat *flat, const Floor *floor, Spot at); // perhaps in a hole
const Expr *spot_is_hole(Flat *flat, Spot at);
Spot spot_wrapped(Flat *flat, const Floor *floor, Spot at); // round a ring; otherwise itself

const Expr *places_cell(Flat *flat, const Moment *moment, Spot at);
// Flattens `cell`, its meaning, or a total.
const Expr *places_flatten(Flat *flat, const Expr *term, const Moment *moment);

// These are for a place inside the rectangle. The second is for a total that counts.
const Expr *places_share(Flat *flat, const PlaceTotal *total, Spot at);
const Expr *places_is_counted(Flat *flat, const PlaceTotal *total, Spot at);
bool places_total_counts(const Expr *term); // entries or pairs

#endif
