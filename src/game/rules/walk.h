// A walk over the candidates for a move, which gives a rule's names their values one after another.
// For this folder only: others use legal.h.
#ifndef GAME_RULES_WALK_H
#define GAME_RULES_WALK_H

#include "base/limits.h"
#include "game/rules/legal.h"

typedef struct {
    const Setup *setup;
    const Board *board;
    Board part;  // the entries that may be taken
    size_t ends; // unless it is 0, how many choices to try at each end of a range
    const MoveRule *rule;
    Scene scene;
    const Binding *board_names;
    Binding bindings[LIMIT_MOVE_NAMES];
    mpz_srcptr values[LIMIT_MOVE_NAMES];
    const Placement *placement;
    size_t tried;
    size_t spans; // of candidates, that have been worked out
    size_t budget;
    int64_t steps; // of the evaluator, that are left
    MoveVisitor *visit;
    void *context;
    Error *error;
} Walk;

Walk walk_start(Arena *arena, const Setup *setup, const Board *board, size_t budget,
                MoveVisitor *visit, void *context);
size_t walk_work(const Walk *walk); // so far, in candidates

// Counts one more candidate. False, with an error, if that is too many.
bool walk_count(Walk *walk);
LegalStatus walk_too_many(const Walk *walk); // sets that error
void walk_assign(Walk *walk, size_t index, mpz_srcptr value);
// The values that `when` allows a name, once those before it have theirs.
Spans walk_spans(Arena *arena, Walk *walk, size_t index);
// The same for a chosen name. False, with an error, if they have no end.
bool walk_choice_spans(Arena *arena, Walk *walk, size_t index, Spans *spans);

LegalStatus walk_choices(Walk *walk);  // once the taken names have their values
LegalStatus walk_try_move(Walk *walk); // once all have

#endif
