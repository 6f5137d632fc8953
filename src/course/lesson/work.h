// One learner's work on every step of a lesson, in whatever order they came to them.
#ifndef COURSE_LESSON_WORK_H
#define COURSE_LESSON_WORK_H

#include "course/kinds/activity.h"
#include "course/lesson/transcript.h"

// A lesson's steps as written, each staged and its truth computed at most once, for all who do it.
typedef struct Shelf Shelf;

NEVER_NULL Shelf *shelf_new(Arena *arena, const Lesson *lesson);
void shelf_prepare(Shelf *shelf, const Step *step);     // now, and not when it is first needed
const char *shelf_text(Shelf *shelf, const Step *step); // with its numbers filled in

typedef struct Work Work;

// The shelf must outlive it.
NEVER_NULL Work *work_new(Shelf *shelf, uint64_t seed);
void work_free(Work *work); // accepts NULL

// Coming to a step begins it. One that takes no input is then over.
NEVER_NULL Activity *work_visit(Work *work, const Step *step);
// As activity_show and activity_take, with what one step has to do with another.
void work_show(Work *work, const Step *step, View *view);
bool work_take(Work *work, const Step *step, const char *line, View *view);
// The moves that the computer has made since this was last called, for saving.
StringList work_take_replies(Work *work, Arena *arena);

NEVER_NULL const Standing *work_standing(const Work *work, const Step *step);
LessonTally work_tally(const Work *work);
// Whether a prediction has been made, and its truth is still being held back.
bool work_is_holding(const Work *work, const Step *step);

typedef struct {
    const Step *last; // where the learner was; NULL if nowhere
    size_t strays;    // typed lines whose step is no longer in the lesson
} Replayed;

Replayed work_replay(Work *work, const Transcript *transcript);
void work_repeat(Work *work, const Step *step, const TranscriptEntry *entry);
// Frees what was done at a step, which must not be one that invents a game.
void work_forget(Work *work, const Step *step);

#endif
