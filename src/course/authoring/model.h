// The lines that finish a lesson on its own model answers.
#ifndef COURSE_AUTHORING_MODEL_H
#define COURSE_AUTHORING_MODEL_H

#include "course/lesson/work.h"

// The lines for a session with this seed, from its start. Each has been tried. Where the model
// does not finish a step there is a finding, and the line `skip`.
StringList model_lines(Arena *arena, const Lesson *lesson, uint64_t seed, Findings *findings);
// Likewise for one step.
StringList model_step(Arena *arena, Work *work, const Step *step, Findings *findings);

// Tries a `prove` step's listed mistakes beside each line of its model, and adds a finding for any
// that is accepted and never refused.
void model_try_mistakes(Arena *arena, const Stage *stage, Findings *findings);

#endif
