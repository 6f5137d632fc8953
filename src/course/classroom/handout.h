// A lesson as a worksheet: one HTML file that needs nothing else, for A4 or Letter.
#ifndef COURSE_CLASSROOM_HANDOUT_H
#define COURSE_CLASSROOM_HANDOUT_H

#include "course/lesson/lesson.h"

typedef struct {
    bool key; // add the answers, model proofs, hints and notes, which are otherwise not in the file
    bool compact; // in two columns, without lead-ups and twins
    bool varied;  // pick the numbers in each step's `vary` by the seed
    uint64_t seed;
} HandoutOptions;

// NULL if a step cannot be worked out.
const char *handout_html(Arena *arena, const Lesson *lesson, const HandoutOptions *options,
                         Error *error);

#endif
