// Looking back over a lesson. Nothing here tells what a step not yet done would give away.
#ifndef COURSE_LESSON_RECAP_H
#define COURSE_LESSON_RECAP_H

#include "course/lesson/work.h"

void recap_so_far(const Lesson *lesson, Work *work, View *view);
// For `goto`. `here` may be NULL.
void recap_steps(const Lesson *lesson, Work *work, const Step *here, View *view);
// What was learnt, and how the predictions went.
void recap_ending(const Lesson *lesson, Work *work, View *view);

// The start of a text, on one line.
const char *recap_gist(Arena *arena, const char *text, size_t most_characters);

#endif
