// Chooses which places of a board to reason about. Untrusted.
#ifndef PROOF_SPOTS_H
#define PROOF_SPOTS_H

#include "trusted/obligation/tally.h"

void spots_add(Arena *arena, Spots *spots, Spot at); // unless it is there

// The flat terms that a claim compares with a place's row, or with its column or index.
ExprList spots_anchors(Obligation *obligation, const Expr *claim, bool of_rows);
// Adds the few places at which a claim can hold. False if they do not seem to be few.
bool spots_where(Obligation *obligation, const Expr *claim, Spots *spots);
// The few places that the move to this board changes; false if they are not few.
bool spots_changed(Obligation *obligation, const Moment *after, Spots *spots);
// Those places, and the ones whose share of a total looks at them.
Spots spots_affecting(const Flat *flat, const Expr *term, const Spots *changed);

bool total_is_known_zero(const Flat *flat, const PlaceTotal *total);

// Picks a place for each `all` that may fail, or for each other count that may be above 0.
void spots_pick(Obligation *obligation, bool for_alls);
// Says of each known place what the counts say: all of them, or only those that are 0.
void spots_describe(Obligation *obligation, bool every_count);
// Names the values that sealed claims speak of, and tries those claims at the likely ones.
void spots_name_witnesses(Obligation *obligation);
void spots_try_sealed(Obligation *obligation);

#endif
