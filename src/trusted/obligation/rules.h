// A game's rules, as claims. Trusted.
#ifndef TRUSTED_OBLIGATION_RULES_H
#define TRUSTED_OBLIGATION_RULES_H

#include "game/rules/game.h"

// The same claim or term about the board after the move, with its primes as far in as they go.
const Expr *rules_after(Arena *arena, const Game *game, const Expr *expr);

void rules_add_param_bounds(Arena *arena, const Game *game, ExprList *claims);
// A move's names: the rule's own, and then those that say where a shape lies.
typedef struct {
    StringList all;
    const char *top;  // of its corner, in a grid; otherwise NULL
    const char *left; // or its first place; NULL if it has no shape, and so are the rest
    const char *way;  // which of the rule's shapes it is, from 1
    const char *lengths[MOST_STRETCHES];
} MoveNames;

#define ANSWER_OWNER "my "    // begins the names of a move that answers another
#define OLD_VALUE "old value" // a name

MoveNames rules_move_names(Arena *arena, const Game *game, const MoveRule *rule);
// All of those names, with an owner in front; and a rule's term or claim, in such names.
StringList rules_owned_names(Arena *arena, const Game *game, const MoveRule *rule,
                             const char *owner);
const Expr *rules_as_made(Arena *arena, const Game *game, const MoveRule *rule, const char *owner,
                          const Expr *expr);

const Expr *rules_is_turn_of(Arena *arena, int player);
const Expr *rules_when(Arena *arena, const Game *game, const MoveRule *rule); // `when` and `by`
// That what the move takes is there, as its names say. The entries that a shape names are not
// spoken of.
const Expr *rules_can_take(Arena *arena, const Game *game, const MoveRule *rule);
// That the claim holds of some such move. `values` is NULL, or has a term or NULL for each of the
// move's names; the claim and the terms may speak of the names that have none.
const Expr *rules_some_taking(Arena *arena, const Game *game, const MoveRule *rule,
                              const ExprList *values, const Expr *claim);
// That no values of its `choose` names make this kind of move legal.
const Expr *rules_move_is_barred(Arena *arena, const Game *game, const MoveRule *rule);
// What "no move is legal" says outright. For a bag the rest needs entries: see obligation_no_move.
void rules_add_stuck(Arena *arena, const Game *game, ExprList *claims);
const Expr *rules_some_move(Arena *arena, const Game *game);

// Of a board with no legal move.
const Expr *rules_player_has_won(Arena *arena, const Game *game, int player);

// That there is a meaning, and an integer wherever one goes on the board.
const Expr *rules_start_meaning(Arena *arena, const Game *game, bool any_board);
const Expr *rules_move_meaning(Arena *arena, const Game *game, const MoveRule *rule);
const Expr *rules_ending_meaning(Arena *arena, const Game *game);
const Expr *rules_and_is_integer(Arena *arena, const Expr *so_far, const Expr *term);

// rules_places.c
bool rules_board_wraps(const Game *game);
// Puts terms for the place that a term or claim speaks of.
const Expr *rules_at_place(Arena *arena, const Expr *expr, const Expr *row, const Expr *column);
// That the place comes after this one, in reading order.
const Expr *rules_is_later(Arena *arena, const Game *game, const Expr *row, const Expr *column);
const Expr *rules_by_cases(Arena *arena, const PlaceCases *cases, const Expr *otherwise);
// What a region leaves at a place that held OLD_VALUE.
const Expr *rules_new_value(Arena *arena, const Game *game, const MoveRule *rule);
const Expr *rules_item_length(Arena *arena, const BagItem *item);
// That a shape lies on the board with its numbers there. `taken` gets the cell for each `take`
// name.
const Expr *rules_shape_lies(Arena *arena, const Game *game, const MoveRule *rule, size_t way,
                             ExprList *taken);
// And that those names are what the cells hold.
const Expr *rules_shape_fits(Arena *arena, const Game *game, const MoveRule *rule, size_t way);
const Expr *rules_floor_meaning(Arena *arena, const Game *game, bool any_board);

// `a and b`, leaving out one that is EXPR_TRUE.
const Expr *claims_both(Arena *arena, const Expr *a, const Expr *b);

#endif
