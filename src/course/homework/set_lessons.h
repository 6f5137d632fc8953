// The lessons that hand-ins are graded against. A hand-in names its lesson, but cannot choose the
// copy: the teacher's comes first, then the installed one, and any other is pointed out.
#ifndef COURSE_HOMEWORK_SET_LESSONS_H
#define COURSE_HOMEWORK_SET_LESSONS_H

#include "base/memo.h"
#include "course/lesson/work.h"

// How the class did at one step.
typedef struct {
    size_t reached;
    size_t missed;
    size_t aids[AID_NONE];
    StringList wrong; // each learner's wrong answers, once each
} StepTotals;

typedef struct {
    Arena *arena;
    const Lesson *lesson;
    Arena *shelf_arena;
    Shelf *shelf;
    bool is_trusted; // the teacher's, or installed
    bool keeps_exhibits;
    size_t learners;
    size_t finished;
    StepTotals *steps;
    Memo judged;
} ClassLesson;

// Start from set_lessons_new.
typedef struct {
    Arena *arena;
    Memo installed; // the file of each id that has been asked for, or ""
    LIST(ClassLesson *) opened;
    Memo given;   // by id
    Memo by_path; // and `refused` has those that cannot be read
    Memo refused;
} SetLessons;

SetLessons set_lessons_new(Arena *arena);
void set_lessons_free(SetLessons *set);
bool set_lessons_give(SetLessons *set, const char *path, Error *error);

// NULL on an error. Remarks go in the set's arena.
ClassLesson *set_lessons_find(SetLessons *set, const Transcript *transcript, const char *hand_in,
                              Findings *remarks, Error *error);

// Forgets all that has been worked out for a lesson, which work that was cut short may have spoilt.
void class_lesson_refresh(ClassLesson *class);

#endif
