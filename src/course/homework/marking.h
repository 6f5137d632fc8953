// Judges one learner's work on one lesson, a step at a time and within a budget. Learners who typed
// the same at a step share one judgement.
#ifndef COURSE_HOMEWORK_MARKING_H
#define COURSE_HOMEWORK_MARKING_H

#include "course/homework/exhibit.h"
#include "course/homework/set_lessons.h"

typedef struct {
    const Standing **standings; // for each step; NULL where the budget ran out
    Exhibit *exhibits;          // for each step; empty unless the lesson `keeps_exhibits`
    size_t strays;              // typed lines that belong to no step
} Marking;

enum { MARKING_SHARES = 4 }; // of LIMIT_JOB_STEPS, of which no step may have more than one

// `steps_left` is the hand-in's budget. Parts of the result last only as long as `class->judged`.
Marking marking_of(Arena *arena, ClassLesson *class, const Transcript *transcript,
                   uint64_t *steps_left);
Marking marking_copy(Arena *arena, const Lesson *lesson, const Marking *marking);

#endif
