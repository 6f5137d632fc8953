// Judges hand-ins afresh.
#ifndef COURSE_HOMEWORK_GRADE_H
#define COURSE_HOMEWORK_GRADE_H

#include "course/homework/hand_in.h"
#include "course/homework/set_lessons.h"
#include "course/homework/totals.h"

// Start from grader_new. Most of it lives in the arena.
typedef struct {
    Arena *arena;
    Text csv;
    Totals totals;
    size_t hand_ins;
    LIST(ClassLesson *) lessons;
    SetLessons set;
    Findings problems;    // what could not be read
    Findings over_budget; // what took too long to judge
    Findings remarks;     // what is merely worth knowing
} Grader;

NEVER_NULL Grader *grader_new(Arena *arena);
void grader_free(Grader *grader);

// Adds a hand-in's rows, and what is to be said of it. After Ctrl-C, none of that can be used.
void grader_add(Grader *grader, const char *path);

// A row for each step, or with `totals` for each pupil.
const char *grader_csv(const Grader *grader, bool totals);
// The steps most missed, and their commonest wrong answers.
void grader_summarise(const Grader *grader, View *view);

#endif
