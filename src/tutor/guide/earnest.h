// Whether a learner's lines do any of the work. The checker says what is true; this says what
// counts as having proved it oneself.
#ifndef TUTOR_GUIDE_EARNEST_H
#define TUTOR_GUIDE_EARNEST_H

#include "tutor/guide/draft.h"

// Sets `is_idle`, `part_is_idle` and `has_work` on a draft that a learner's line has just made.
void earnest_weigh(Arena *arena, Draft *written);
// Whether `next` finishes a lesson's proof in which the learner has only said what was to be shown.
bool earnest_is_lacking(Arena *arena, const Draft *before, const Draft *next);
// Whether the line that made `written` has only said the goal, and so passed over a gap that asks
// for more. One who has taken a route of their own may do that.
bool earnest_skips_gaps(Arena *arena, const Draft *written, const Draft *next);
// Whether the line that made `written` only says the goal, of a move that can never be played.
bool earnest_hides_clash(Arena *arena, const Draft *written);
// The named facts, the learner's own included, of which the task's theorem is just one instance.
StringList earnest_withheld_facts(Arena *arena, const ProofTask *task);

#endif
