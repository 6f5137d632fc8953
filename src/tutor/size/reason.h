// Whether some true claims are a reason for a goal, or only stand beside it. They are a reason if
// they can take the place of something that the goal cannot do without, or rule out the
// first counterexample that its loss would let in.
#ifndef TUTOR_SIZE_REASON_H
#define TUTOR_SIZE_REASON_H

#include "trusted/terms/expr.h"

// Its claims may speak of a board.
typedef struct {
    ExprList given;
    const Expr *goal;
    const Expr *before_move; // what a move must keep, which is no reason that it does; or NULL
} Need;

typedef enum {
    BEARS_ON_IT,
    BESIDE_THE_POINT, // a counterexample shows it
    BEARING_UNKNOWN,
} Bearing;

Bearing reason_bearing(Arena *arena, const Need *need, const ExprList *claims);
// For a move: whether the claim follows from the goal, without the rule. One that only says that
// something is kept may also lean on how things stood before.
bool reason_is_in_the_goal(Arena *arena, const Need *need, const Expr *claim, bool says_it_is_kept);
// Whether some values make the claims true and the goal false.
bool reason_falls_short(Arena *arena, const ExprList *claims, const Expr *goal);
bool reason_facts_clash(Arena *arena, const Need *need);

#endif
