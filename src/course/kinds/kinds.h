// Every kind of step. Each is a StepKind in a file of this folder.
#ifndef COURSE_KINDS_KINDS_H
#define COURSE_KINDS_KINDS_H

#include "course/kinds/activity.h"

extern const StepKind STEP_SAY, STEP_DEMO, STEP_PLAY, STEP_PREDICT, STEP_ASK, STEP_CHOOSE,
    STEP_REFLECT, STEP_TREE, STEP_TABLE, STEP_WALK, STEP_PROVE, STEP_RECHECK, STEP_INVENT,
    STEP_COLOUR;

const StepKind *kind_named(const char *name); // NULL if there is none
StringList kind_names(Arena *arena);

bool walk_read(Arena *arena, Step *step, Error *error); // the keys that `walk` and `prove` share

#endif
