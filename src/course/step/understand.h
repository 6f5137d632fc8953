// A learner's loose answer, as the plain one that a question can judge. What the question makes
// likely is used, and never which answer is right.
#ifndef COURSE_STEP_UNDERSTAND_H
#define COURSE_STEP_UNDERSTAND_H

#include "course/step/question.h"

// What a step is about: its text, its game's names and story, and the lesson's own words.
Topic stage_topic(Arena *arena, const Stage *stage);

// `earlier` is the answer that this line may go on from, as in "oh and 1"; or NULL.
Likely question_understand(Arena *arena, const Question *question, const char *earlier,
                           const char *typed);
// The part of a line that is judged as a formula; empty if the question takes none.
const char *question_formula_in(const Question *question, const char *line);

#endif
