// Builds the terms and claims that guesses are made of, as a person would write them.
#ifndef TUTOR_DISCOVER_TERMS_H
#define TUTOR_DISCOVER_TERMS_H

#include "game/rules/game.h"

// With like terms collected, and each part that holds only numbers worked out.
const Expr *tidied(Arena *arena, const Expr *expr);

// A name for one entry, usually v, and a sum, product, count or `all` that binds it.
const Expr *bag_entry(Arena *arena, const Game *game);
const Expr *over_entries(Arena *arena, ExprKind kind, const Expr *entry, const Expr *body);

const Expr *with_number(Arena *arena, const Expr *term, ExprKind kind, int64_t number);
// These leave out a scale of 1 and a shift of 0.
const Expr *scaled(Arena *arena, int64_t scale, const Expr *term);
const Expr *shifted(Arena *arena, const Expr *term, int64_t shift);

// A term or claim about the starting board, in the parameters where that is easy.
const Expr *at_start(Arena *arena, const Game *game, const Expr *expr);

// The counters, or `sum` and `count`.
ExprList plain_measures(Arena *arena, const Game *game);
const Expr *weighted_sum(Arena *arena, const ExprList *measures, const int64_t *weights);

// Writes a - b = 0 as a = b.
const Expr *compared_with(Arena *arena, ExprKind kind, const Expr *term, int64_t value);
const Expr *param_has_value(Arena *arena, const Binding *param); // N = 5

int64_t residue_of(int64_t value, int64_t modulus);
// "term mod m" is one of those that are marked; there is at least one mark and one gap.
const Expr *residue_claim(Arena *arena, const Expr *term, int64_t modulus, const bool *marked);
const Expr *residue_is(Arena *arena, const Expr *term, int64_t modulus, int64_t remainder);

#endif
