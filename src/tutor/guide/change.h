// What one move does to a quantity, worked out in letters from the move's rule.
#ifndef TUTOR_GUIDE_CHANGE_H
#define TUTOR_GUIDE_CHANGE_H

#include "proof/proof.h"

// Claims such as `sum' = sum - 2y`. Where the rule has an abs, min or max there is one for each
// way in which it can open, so at most one of them need be true.
ExprList change_claims(Arena *arena, const Game *game, const MoveRule *rule, const Expr *quantity);

// The term with a prime on each of its parts: a' - b'.
const Expr *change_primed(Arena *arena, const Expr *term);

// With each prime moved on to the counters and the terms about the board: a' + N for (a + N)'.
const Expr *change_primes_inward(Arena *arena, const Game *game, const Expr *expr);

// With the move's rule put for each prime; NULL if some term cannot be written so.
const Expr *change_unprimed(Arena *arena, const Game *game, const MoveRule *rule, const Expr *expr);

// The term with each abs, min and max opened as if its comparison held, or as if it failed.
const Expr *change_opened(Arena *arena, const Expr *term, bool holds);

// How near the part's last line is to its goal, where that is "n' is odd" after taking d = 1.
typedef enum {
    GOAL_UNSAID,
    GOAL_HINTED, // "n is even" comes to the same, but says nothing of what the reply leaves
    GOAL_SAID,   // "n - d is odd"
} GoalSaying;

GoalSaying change_goal_saying(const Game *game, const ProofPart *part);

#endif
