// A colouring in loose English: "every other square", "the corners red", "dark if r + c is odd".
#ifndef COURSE_STEP_COLOUR_WORDS_H
#define COURSE_STEP_COLOUR_WORDS_H

#include "course/step/stage.h"

// The plain line for colouring_read. There is none for a line that is read as it stands.
Likely colouring_understand(Arena *arena, const Stage *stage, const char *typed);

#endif
