// The facts that may be added to an obligation about a row, a ring or a grid. Trusted. Totals are
// named by their places in the list `place_totals`, and terms that are handed in are flat.
#ifndef TRUSTED_OBLIGATION_TALLY_H
#define TRUSTED_OBLIGATION_TALLY_H

#include "trusted/obligation/obligation.h"

// Flattens a term or claim about the board now, so that its totals and cells are among those known.
const Expr *tally_mention(Obligation *obligation, const Expr *expr);

// A count that is not 0 counts some place, which is returned; its terms are NULL if it is no count.
Spot tally_pick(Obligation *obligation, size_t total);
// A count that counts this place is not 0.
void tally_test(Obligation *obligation, size_t total, Spot at);

// A total is its shares written out, or else the sum or product of them from 1 to each side.
bool tally_spell_out(Obligation *obligation, size_t total);

// The numbers from `first` to the edge of the board, in steps. With a step above 1, `first` is a
// number from 1 to the step.
typedef struct {
    const Expr *first;
    int64_t step;
} Stripes;

// Each adds a total, and says what it is. Holes are counted. The first counts the squares in both
// stripes. The second counts those from a square down to the right, or with `leftwards` to the
// left.
bool tally_patch(Obligation *obligation, const Moment *moment, Stripes rows, Stripes columns);
bool tally_diagonal(Obligation *obligation, const Moment *moment, Spot from, bool leftwards);

// For a total after a move that shifts the entries of a row: adds the part of it that comes from
// entries that were there before, as a total over the places that they had.
bool tally_trace_back(Obligation *obligation, size_t total);

typedef struct {
    const Expr *weight;
    size_t total;
} Addend;

// A weighted sum of totals over one rectangle. If at each place but those set apart the weighted
// shares come to 0, or at least 0, or a multiple of the modulus, then so do the totals without
// those places.
typedef struct {
    LIST(Addend) addends;
    Spots apart;
    bool at_least;
    int64_t modulus; // 0 for none
} Tally;

// The solver is asked about any one place, which is the last of the obligation's `spots`.
bool tally_add_up(Obligation *obligation, const Tally *tally, const ObligationSolver *solver);

#endif
