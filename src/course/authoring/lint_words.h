// Finds a technical word that a lesson uses before it is explained.
#ifndef COURSE_AUTHORING_LINT_WORDS_H
#define COURSE_AUTHORING_LINT_WORDS_H

#include "course/lesson/lesson.h"

// Such a word is a finding where it is known what learners have met before: in the course, and in a
// lesson with `assumes`. Elsewhere it is a note. A file that is no lesson gets neither.
void lint_words(Arena *arena, const char *path, Findings *findings, Findings *notes);

#endif
