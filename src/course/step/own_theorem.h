// Whether a theorem that the learner has stated is worth setting out to prove.
#ifndef COURSE_STEP_OWN_THEOREM_H
#define COURSE_STEP_OWN_THEOREM_H

#include "game/rules/board.h"
#include "trusted/obligation/proposition.h"

// Why not: a small game breaks it, or it would hold whatever the rules were. NULL if there is no
// objection, which proves nothing. `usual` is NULL for a plain claim.
const char *own_theorem_objection(Arena *arena, const Setup *usual, const Proposition *theorem);

#endif
