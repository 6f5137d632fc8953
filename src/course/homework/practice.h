// Sets of fresh problems. A set depends only on its seed and the installed lessons, so anyone can
// repeat it. The seed spells out which lessons it draws on, so a learner's weak spots
// are favoured by choosing the seed.
#ifndef COURSE_HOMEWORK_PRACTICE_H
#define COURSE_HOMEWORK_PRACTICE_H

#include "course/lesson/work.h"

typedef struct Practice Practice;

// From the whole course, or from one lesson if `only` names it. It lives in the arena. NULL on an
// error.
Practice *practice_open(Arena *arena, const char *learner, const char *only, Error *error);

// A seed for lessons that the learner has begun, and most of all for those with misses.
uint64_t practice_pick_seed(const Practice *practice, uint64_t fresh);

// The set, as a lesson that may have no steps.
const Lesson *practice_set(Practice *practice, uint64_t seed);

// Remembers what was missed in that set, and gives the score.
void practice_finish(const Practice *practice, const Work *work, View *view);

#endif
