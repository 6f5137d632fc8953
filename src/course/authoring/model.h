// The lines that finish a lesson on its own model answers.
#ifndef COURSE_AUTHORING_MODEL_H
#define COURSE_AUTHORING_MODEL_H

#include "course/lesson/lesson.h"

// The lines for a session with this seed, from its start. Each has been tried. Where the model
// does not finish a step there is a finding, and the line `skip`.
StringList model_lines(Arena *arena, const Lesson *lesson, uint64_t seed, Findings *findings);

#endif
