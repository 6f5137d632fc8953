// A hand-in: a learner's name, and what they typed in some lessons. It holds no marks.
#ifndef COURSE_HOMEWORK_HAND_IN_H
#define COURSE_HOMEWORK_HAND_IN_H

#include "base/source.h"
#include "course/lesson/transcript.h"

typedef struct {
    const char *name;
    LIST(Transcript) lessons;
} HandIn;

const char *hand_in_write(Arena *arena, const HandIn *hand_in);
// Fails on a file that is damaged, cut short, from a newer version, or no hand-in at all.
bool hand_in_read(Arena *arena, const char *path, HandIn *hand_in, Error *error);
bool hand_in_from_source(Arena *arena, const Source *source, HandIn *hand_in, Error *error);

StringList hand_ins_in(Arena *arena, const char *folder); // the paths of what may be hand-ins

#endif
