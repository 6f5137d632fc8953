// A `recheck` step: an earlier proof, tried against other rules.
#ifndef COURSE_STEP_RECHECK_H
#define COURSE_STEP_RECHECK_H

#include "course/step/stage.h"

// Shows the proof with the line that breaks, or says that it still holds. `own` is the learner's
// proof from its theorem on, or NULL for the model.
void recheck_show(const Stage *stage, const char *own, View *view);

#endif
