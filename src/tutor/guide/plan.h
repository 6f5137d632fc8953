// Finds the next line of a proof that continues the learner's own.
#ifndef TUTOR_GUIDE_PLAN_H
#define TUTOR_GUIDE_PLAN_H

#include "tutor/guide/draft.h"

// {0} if nothing was found.
typedef struct {
    GuideLine line; // its text is accepted now, and from there the open part can be finished
    bool undo;      // there is no such line, since the learner's last one leads nowhere
} Plan;

// `spare` has more headings and replies to try.
Plan plan_next_line(Arena *arena, const Draft *draft, const Script *spare);

#endif
