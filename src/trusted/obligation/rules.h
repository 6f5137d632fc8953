// A game's rules, as claims. Trusted.
#ifndef TRUSTED_OBLIGATION_RULES_H
#define TRUSTED_OBLIGATION_RULES_H

#include "game/rules/game.h"

// The same claim or term about the board after the move, with its primes as far in as they go.
const Expr *rules_after(Arena *arena, const Game *game, const Expr *expr);

void rules_add_param_bounds(Arena *arena, const Game *game, ExprList *claims);
// That no values of its `choose` names make this kind of move legal.
const Expr *rules_move_is_barred(Arena *arena, const MoveRule *rule);
// What "no move is legal" says outright. The rest of it needs entries: see obligation_no_move.
void rules_add_stuck(Arena *arena, const Game *game, ExprList *claims);
const Expr *rules_some_move(Arena *arena, const Game *game); // for counters

// Of a board with no legal move.
const Expr *rules_player_has_won(Arena *arena, const Game *game, int player);

// That there is a meaning, and an integer wherever one goes on the board.
const Expr *rules_start_meaning(Arena *arena, const Game *game);
const Expr *rules_move_meaning(Arena *arena, const Game *game, const MoveRule *rule);
const Expr *rules_ending_meaning(Arena *arena, const Game *game);

// `a and b`, leaving out one that is EXPR_TRUE.
const Expr *claims_both(Arena *arena, const Expr *a, const Expr *b);

#endif
