// The inside of a session: where the learner is, and how they move from step to step. session.c
// keeps it in line with the disk, and tour_words.c reads what they type.
#ifndef COURSE_LESSON_TOUR_H
#define COURSE_LESSON_TOUR_H

#include "base/stamp.h"
#include "course/lesson/progress.h"
#include "course/lesson/session.h"

typedef struct {
    const Step *step;
    TranscriptEntry entry;
} Happening;

struct Session {
    Arena *arena; // holds the shelf, and a lesson that was read from a file
    const Lesson *lesson;
    Shelf *shelf;
    Work *work;
    Progress *progress; // NULL when nothing is saved
    Stamp *stamps;      // of the lesson's files, as last seen
    const Step *here;   // NULL at the ending
    bool left;
    bool passes_extras;
    uint64_t seed; // when nothing is saved
    // What has not been handed to `progress`: with none, all that has happened.
    Arena *pending_arena;
    LIST(Happening) pending;
};

const Step *tour_step(const Session *session, size_t index); // NULL past the last
bool tour_is_over(const Session *session, const Step *step);
Activity *tour_activity(const Session *session); // of the step at hand
void tour_show(Session *session, View *view);    // likewise

// Gives a line to the step at hand, and notes it for saving. True if that ends the step.
bool tour_hear(Session *session, const char *typed, View *view);

// Moves to a step and shows it.
void tour_arrive(Session *session, const Step *step, View *view);
// Shows the steps still to do, from this index on, until one needs an answer or the lesson ends.
void tour_go_on(Session *session, size_t from, View *view);
// Goes to a step by choice. One that has been done before is shown again, and waits.
void tour_go_to(Session *session, const Step *step, View *view);
// Goes on from where saved work left off, which may be NULL.
void tour_resume(Session *session, const Step *last, View *view);

// As tour_hear, and goes on if that ends the step.
void tour_answer(Session *session, const char *line, View *view);
// Answers "why?", "what is a lemma?" and their kin. False if the line is still to be taken.
bool tour_answer_question(Session *session, const char *line, View *view);
// Goes on from a step that is over or passed by.
void tour_go_past(Session *session, const Step *step, View *view);
// Any line: a word such as `back` or `help`, or else an answer.
void tour_take_line(Session *session, const char *line, View *view);

#endif
