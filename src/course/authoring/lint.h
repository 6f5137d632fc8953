// Checks a game or a lesson, its answers and proofs included.
#ifndef COURSE_AUTHORING_LINT_H
#define COURSE_AUTHORING_LINT_H

#include "course/lesson/lesson.h"

typedef enum { LINT_DONE, LINT_UNREADABLE, LINT_OVER_BUDGET, LINT_INTERRUPTED } LintEnd;

// The findings are in the file's order. Unless it is LINT_DONE, the error says why it stopped, and
// they are those that were sure by then.
LintEnd lint_file(Arena *arena, const char *path, Findings *findings, Error *error);

#endif
