// What a learner owes in each part of a lesson's proof, however much the checker could do alone: a
// line wherever the author's proof has one, and a reason wherever the author gives one.
#ifndef TUTOR_GUIDE_OWING_H
#define TUTOR_GUIDE_OWING_H

#include "tutor/guide/draft.h"

#define WHOLE_POINT "True, but that is the whole point: show why. %s"

// Whether the open part is asked for even when the checker could do it.
bool owing_holds_the_idea(Arena *arena, const Draft *draft);

typedef struct {
    const char *why;    // NULL if nothing is owed
    bool only_a_reason; // each part has its line
} Owed;

// Of the parts that are closed or passed over on the way from `before` to `next`.
Owed owing_objection(Arena *arena, const Draft *before, const Draft *next);

#endif
