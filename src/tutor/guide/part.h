// What a part of a proof is about.
#ifndef TUTOR_GUIDE_PART_H
#define TUTOR_GUIDE_PART_H

#include "proof/proof.h"
#include "tutor/guide/line.h"

// The kind of move that a part is about; NULL if it is about none, or about several.
const MoveRule *part_rule(const Game *game, const ProofPart *part);

// The quantity that a heading is about, such as `sum` in `sum mod 2`; NULL if it has none.
const Expr *part_quantity(const ProofPart *part);

// The part's goal as a learner would say it: "sum' = sum" in place of "sum' = initial(sum)".
const Expr *part_plain_goal(Arena *arena, const ProofPart *part);

const Expr *part_without_primes(Arena *arena, const Expr *expr);
// Whether the line says just that goal, but for its primes. `part` may be NULL.
bool part_goal_lacks_primes(Arena *arena, const ProofPart *part, const GuideLine *line);

// "induction on n from 1", where n >= 1 is given; {0} if no such bound is. `name` may be NULL.
GuideLine part_induction_line(Arena *arena, const ProofPart *part, const char *name);

#endif
