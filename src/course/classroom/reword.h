// Lessons are written for a keyboard. This rewords them for a pupil with a pencil.
#ifndef COURSE_CLASSROOM_REWORD_H
#define COURSE_CLASSROOM_REWORD_H

#include "course/step/step.h"

// "Type" becomes "write", and around a game the computer becomes a partner. `step` may be NULL.
const char *reword_words(Arena *arena, const Step *step, const char *text);
// Likewise each paragraph, which also loses any clause about a key or a command of the prompt.
// Questions and options are never left out, and proofs stay as they are.
void reword_view(const Step *step, View *view);

#endif
