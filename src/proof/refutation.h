// Looks for a small game in which a theorem fails. Finding none proves nothing.
#ifndef PROOF_REFUTATION_H
#define PROOF_REFUTATION_H

#include "game/search/sample.h"
#include "game/search/solve.h"
#include "trusted/obligation/proposition.h"

// For `always`, `never` and `finally`: whether the theorem fails on this board, if play reaches it.
bool theorem_fails_on(const Proposition *theorem, const Scene *scene, bool is_last);
// The board on which it fails after the fewest moves, or NULL.
const Snapshot *refute_by_play(const Proposition *theorem, const Snapshots *plays);

// For a theorem that names a winner: the first start from which a search says otherwise, or NULL.
// It stops at a start that is beyond the budget.
const Setup *refute_by_search(Arena *arena, const Proposition *theorem, const Setups *starts,
                              Budget budget, int *winner);

#endif
