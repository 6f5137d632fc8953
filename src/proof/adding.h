// What the guesses of tallies.h share: building a weighted sum of totals, and having it checked.
#ifndef PROOF_ADDING_H
#define PROOF_ADDING_H

#include "logic/prover/prover.h"
#include "trusted/obligation/tally.h"

enum { MOST_TOTALS = 24, NO_TOTAL = 1000000 };

void adding_weigh(const Flat *flat, Tally *tally, int64_t weight, size_t total);
Tally adding_difference(const Flat *flat, size_t one, size_t other);
// The totals in a flat term, with their weights.
void adding_find_totals(const Flat *flat, const Expr *term, int64_t weight, Tally *tally);
// The total that a term is at a board, which is the one now or one that follows it; or NO_TOTAL.
size_t adding_total_for(Obligation *obligation, const Expr *term, const Moment *moment);
int64_t adding_modulus_in(const Expr *expr);

// Has the tally checked place by place, which makes it a fact.
bool adding_check(Obligation *obligation, const Tally *tally, Effort effort);
// Exactly if it can be; otherwise by the goal's modulus, or by its sign.
bool adding_somehow(Obligation *obligation, Tally tally, Effort effort);

// An `all` is better served by a place where it would fail.
bool total_is_an_all(const PlaceTotal *total);
const Expr *spot_cell_term(const Flat *flat, Spot at);
const Expr *pair_body_of(Arena *arena, const Expr *pairs, const Expr *first, const Expr *second);
// The first few cells that the rules or the lines name.
Spots cells_spoken_of(const Flat *flat);

#endif
