// Builds terms about boards whose entries have places.
#ifndef TUTOR_DISCOVER_PLACE_TERMS_H
#define TUTOR_DISCOVER_PLACE_TERMS_H

#include "game/rules/board.h"

const Expr *value_term(Arena *arena, const Game *game,
                       mpz_srcptr value); // its symbol, if it has one

// Names for the two entries of a pair, usually x and y, and a count that binds them.
void pair_entries(Arena *arena, const Game *game, const Expr **x, const Expr **y);
const Expr *over_pairs(Arena *arena, ExprKind how, const Expr *x, const Expr *y, const Expr *claim);
// How many pairs compare so, in reading order: with EXPR_GREATER, those that are out of order.
const Expr *pairs_compared(Arena *arena, const Game *game, ExprKind relation);

const Expr *params_have_values(Arena *arena, const Setup *setup); // NULL if there are none

#endif
