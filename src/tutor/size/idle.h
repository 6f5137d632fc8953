// True lines that get a proof no further, and facts that would leave nothing to prove.
#ifndef TUTOR_SIZE_IDLE_H
#define TUTOR_SIZE_IDLE_H

#include "trusted/terms/expr.h"

// What a line is written for. Its claims may speak of a board.
typedef struct {
    const Expr *goal;
    ExprList given;         // split at `and`
    const Expr *worked_out; // the goal with the move's rule put in; may be NULL
    StringList move_names;
    bool bounds_matter; // whatever the goal is, as when the last board is being pinned down
} Purpose;

// Such as `2 is even`, `a + b = b + a`, or something that was given.
bool claim_is_idle(Arena *arena, const Expr *claim, const Purpose *purpose);
// The prover knows nothing of boards, so each term about one becomes a name.
const Expr *claim_off_the_board(Arena *arena, const Expr *expr);
// A sum in plain numbers, such as `6*10 + 9*4 = 96` or `n = 3 implies 9 + 3 is even`.
bool claim_is_an_example(const Expr *claim);
// Whether it holds by plain algebra, whatever its letters stand for.
bool claim_is_truism(Arena *arena, const Expr *claim);
// Such as `n^2 + n is even`: true of every number, but only by a split into cases.
bool claim_is_general_knowledge(Arena *arena, const Expr *claim);
// By how much the two sides of an equation move apart as the name rises by 1: 2 for the k of
// n = 2k + 1, and d for that of n = dk.
const Expr *claim_stride(Arena *arena, const Expr *equation, const char *name);
// Whether the theorem is no more than one instance of the fact.
bool fact_settles(Arena *arena, const Expr *fact, const Expr *theorem);

#endif
