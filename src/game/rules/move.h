// One move: what it does, how it is written, and how it is read from what people type.
#ifndef GAME_RULES_MOVE_H
#define GAME_RULES_MOVE_H

#include "game/rules/board.h"

typedef struct {
    const MoveRule *rule;
    const mpz_srcptr *values; // one for each of rule->names
} Move;

typedef LIST(Move) MoveList;

Move move_copy(Arena *arena, const Move *move);
const char *move_text(Arena *arena, const Move *move); // as typed: "1 3", "left 2", "double"

const char *move_pattern(Arena *arena, const MoveRule *rule); // "x y", "left k"

// The board's scene with the move's names. `after` may be NULL.
NEVER_NULL Scene *move_scene(Arena *arena, const Setup *setup, const Board *board, const Move *move,
                             const Board *after);

// What a move puts in the bag, or the new values of all counters. This and move_apply are for a
// legal move, and fail only on a rule with no meaning or a number past its limit.
bool move_results(Arena *arena, const Setup *setup, const Board *board, const Move *move,
                  IntegerList *results, Error *error);
bool move_apply(Arena *arena, const Setup *setup, const Board *board, const Move *move,
                Board *after, Error *error);

// The second half of move_apply. The new board shares the integers in `results`.
Board move_follow(Arena *arena, const Setup *setup, const Board *board, const Move *move,
                  const IntegerList *results);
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

// The error says just why not: a missing entry, or the part of `when` that fails.
bool move_is_legal(const Setup *setup, const Board *board, const Move *move, Error *error);

// Reads a legal move: "1 3", "1,3", "take 1 and 3", "x=1 y=3", "left 2". Taken entries may come in
// any order. Otherwise the error explains, and has no place.
bool move_read(Arena *arena, const Setup *setup, const Board *board, const char *text, Move *move,
               Error *error);

#endif
