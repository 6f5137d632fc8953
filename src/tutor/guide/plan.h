// Finds the next line of a proof that continues the learner's own.
#ifndef TUTOR_GUIDE_PLAN_H
#define TUTOR_GUIDE_PLAN_H

#include "tutor/guide/draft.h"

#define UNDO_WORD "undo"

// A line that is accepted now, and from which the open part can be finished; UNDO_WORD if the
// learner's last line leads nowhere; or NULL. `spare` has more headings and replies to try.
const char *plan_next_line(Arena *arena, const Draft *draft, const Script *spare);

#endif
