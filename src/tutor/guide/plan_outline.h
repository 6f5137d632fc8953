// Finds the next heading, reply or lemma for a hint to offer. Each gives {0} if it finds none.
#ifndef TUTOR_GUIDE_PLAN_OUTLINE_H
#define TUTOR_GUIDE_PLAN_OUTLINE_H

#include "tutor/guide/draft.h"

// The script's first that is wanted now, and is accepted.
GuideLine plan_next_heading(Arena *arena, const Draft *draft, const Script *script);
GuideLine plan_next_invariant(Arena *arena, const Draft *draft, const Script *spare);

#endif
