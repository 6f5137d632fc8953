// A hand-in: a learner's name, and what they typed in some lessons. It holds no marks.
#ifndef COURSE_HOMEWORK_HAND_IN_H
#define COURSE_HOMEWORK_HAND_IN_H

#include "course/lesson/transcript.h"

typedef struct {
    const char *name;
    LIST(Transcript) lessons;
} HandIn;

const char *hand_in_write(Arena *arena, const HandIn *hand_in);
// Fails on a file that is damaged, cut short, from a newer version, or no hand-in at all.
bool hand_in_read(Arena *arena, const char *path, HandIn *hand_in, Error *error);

#endif
