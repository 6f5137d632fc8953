// Judges one learner's work on one lesson, a step at a time and within a budget. Learners who typed
// the same at a step share one judgement.
#ifndef COURSE_HOMEWORK_MARKING_H
#define COURSE_HOMEWORK_MARKING_H

#include "course/homework/set_lessons.h"

typedef struct {
    const Standing **standings; // for each step; NULL where the budget ran out
    size_t strays;              // typed lines that belong to no step
} Marking;

// `steps_left` is the hand-in's budget, of which no step may have more than a share.
Marking marking_of(Arena *arena, ClassLesson *class, const Transcript *transcript,
                   uint64_t *steps_left);

#endif
