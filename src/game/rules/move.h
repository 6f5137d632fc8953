// One move: what it does, how it is written, and how it is read from what people type.
#ifndef GAME_RULES_MOVE_H
#define GAME_RULES_MOVE_H

#include "game/rules/board.h"

typedef struct {
    const MoveRule *rule;
    const mpz_srcptr *values;   // one for each of rule->names
    const Placement *placement; // for a rule with a shape; otherwise NULL
} Move;

typedef LIST(Move) MoveList;

Move move_copy(Arena *arena, const Move *move);
const char *move_text(Arena *arena, const Move *move); // as typed: "1 3", "left 2", "a1 a2"

const char *move_pattern(Arena *arena, const MoveRule *rule); // "x y", "left k", "jump SQUARES"

const char *move_count_word(Arena *arena, size_t count); // "no", "two", "12"
// Of the cells that a player touches to make it, in order; see view/offer.h.
StringList move_handles(Arena *arena, const Setup *setup, const Board *board, const Move *move);
const char *square_name(Arena *arena, Square square); // "b3" for r = 3 and c = 2; in a row, "2"
const char *column_name(Arena *arena, size_t column); // a to z, then aa

// The board's scene with the move's names. `after` may be NULL.
NEVER_NULL Scene *move_scene(Arena *arena, const Setup *setup, const Board *board, const Move *move,
                             const Board *after);

// Some entries go, and others come. Loose ones are in ascending order.
typedef struct {
    IntegerList out;
    IntegerList in;
    size_t at; // where there are places, both are runs that begin with this entry
} Exchange;

typedef struct {
    IntegerList counters; // the new values of all of them
    Exchange entries;
} Effect;

// These are for a legal move, and fail only on a rule with no meaning or a number past its limit.
// An effect shares integers with the move and the board.
bool move_effect(Arena *arena, const Setup *setup, const Board *board, const Move *move,
                 Effect *effect, Error *error);
bool move_apply(Arena *arena, const Setup *setup, const Board *board, const Move *move,
                Board *after, Error *error);

// The second half of move_apply. The new board shares the effect's integers.
Board effect_follow(Arena *arena, const Game *game, const Board *board, const Effect *effect);
// What would undo an effect on this board.
Effect effect_reversed(Arena *arena, const Game *game, const Board *board, const Effect *effect);

IntegerList move_taken(Arena *arena, const Move *move); // in ascending order

// The move with its taken entries in each order, the ascending one first; only the earliest few
// hundred if there are more.
MoveList move_orders(Arena *arena, const Move *move);

// Adds to an error from the evaluator that it came from this rule. `move` may be NULL.
// Returns false.
bool move_blame(const Setup *setup, const Board *board, const MoveRule *rule, const Move *move,
                Error *error);

// Whether two legal moves are one to a player: the same but for the order of the taken entries,
// and with the same effect.
bool move_same(const Setup *setup, const Board *board, const Move *a, const Move *b);

// Two legal moves on one board have the same print just when they are move_same.
const char *move_print(Arena *arena, const Setup *setup, const Board *board, const Move *move);

// The error says just why not: a missing entry, or the part of `when` that fails.
bool move_is_legal(const Setup *setup, const Board *board, const Move *move, Error *error);

// Reads a legal move: "1 3", "1,3", "take 1 and 3", "x=1 y=3", "left 2". Taken entries may come in
// any order. Otherwise the error explains, and has no place.
bool move_read(Arena *arena, const Setup *setup, const Board *board, const char *text, Move *move,
               Error *error);

#endif
