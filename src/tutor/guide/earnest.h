// Whether a learner's lines do any of the work. The checker says what is true; this says what
// counts as having proved it oneself.
#ifndef TUTOR_GUIDE_EARNEST_H
#define TUTOR_GUIDE_EARNEST_H

#include "tutor/guide/draft.h"

// Each of these is about the next line of the part that is open in `before`.
bool earnest_is_idle(Arena *arena, const Draft *before, const Statement *statement);
bool earnest_is_work(Arena *arena, const Draft *before, const Statement *statement);
bool earnest_says_goal(Arena *arena, const Draft *before, const Expr *claim); // or its opposite

// Whether the draft's own line is only a sum in plain numbers, where the goal has letters.
bool earnest_is_an_example(const Draft *written);

// Sets `is_idle`, `part_is_idle` and `has_work` on a draft that a learner's line has just made.
void earnest_weigh(Arena *arena, Draft *written);
// Whether `next` finishes a lesson's proof in which the learner has only said what was to be shown.
bool earnest_is_lacking(Arena *arena, const Draft *before, const Draft *next);
// The named facts, the learner's own included, of which the task's theorem is just one instance.
StringList earnest_withheld_facts(Arena *arena, const ProofTask *task);

#endif
