// Judges hand-ins afresh. Learners who typed the same at a step share one judgement.
#ifndef COURSE_HOMEWORK_GRADE_H
#define COURSE_HOMEWORK_GRADE_H

#include "base/memo.h"
#include "course/homework/hand_in.h"
#include "course/lesson/work.h"

// How the class did at one step.
typedef struct {
    size_t reached;
    size_t missed;
    StringList wrong; // each learner's wrong answers, once each
} StepTotals;

typedef struct {
    const Lesson *lesson;
    Shelf *shelf;
    size_t learners;
    size_t finished;
    StepTotals *steps;
    Memo judged;
} ClassLesson;

// Start from grader_new. It lives in the arena.
typedef struct {
    Arena *arena;
    Text csv;
    size_t hand_ins;
    LIST(ClassLesson *) lessons;
    LIST(ClassLesson *) given; // named by the teacher, and preferred to any other with that id
    Memo by_path;
    Memo found;
} Grader;

NEVER_NULL Grader *grader_new(Arena *arena);
bool grader_give_lesson(Grader *grader, const char *path, Error *error);

// Adds a hand-in's rows. What cannot be graded is added to `problems`, and what is merely worth
// knowing to `remarks`; both are in the grader's arena.
void grader_add(Grader *grader, const char *path, Findings *problems, Findings *remarks);

const char *grader_csv(const Grader *grader);
// The steps most missed, and their commonest wrong answers.
void grader_summarise(const Grader *grader, View *view);

#endif
