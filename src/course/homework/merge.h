// Joins two copies of one learner's work on a lesson. Nothing is taken away, and what both have is
// not added again.
#ifndef COURSE_HOMEWORK_MERGE_H
#define COURSE_HOMEWORK_MERGE_H

#include "course/lesson/transcript.h"

// Returns the index in `here` at which the new entries begin.
size_t transcript_merge(Arena *arena, Transcript *here, const Transcript *given);

// Work with no typed line has only been looked at, and may give way to a copy with another seed.
bool transcript_has_typed(const Transcript *transcript);

#endif
