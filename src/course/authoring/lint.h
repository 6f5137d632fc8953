// Checks a game or a lesson, its answers and proofs included.
#ifndef COURSE_AUTHORING_LINT_H
#define COURSE_AUTHORING_LINT_H

#include "course/lesson/lesson.h"

// Adds every finding, each with its place, in the file's order. False, with the error, only when
// the file cannot be read as YAML.
bool lint_file(Arena *arena, const char *path, Findings *findings, Error *error);

#endif
