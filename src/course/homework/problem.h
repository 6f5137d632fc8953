// Fresh problems for practice, each as a step whose answer is computed.
#ifndef COURSE_HOMEWORK_PROBLEM_H
#define COURSE_HOMEWORK_PROBLEM_H

#include "base/random.h"
#include "course/lesson/lesson.h"

// Whether the lesson has a game, or a question whose numbers vary.
bool problem_can_come_from(const Lesson *lesson);

// A problem whose answer is quick to compute, or NULL if this draw gave none. It shares with the
// lesson, and its index is for the caller to set.
Step *problem_draw(Arena *arena, const Lesson *lesson, Random *random);

#endif
