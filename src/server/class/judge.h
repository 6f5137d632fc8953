// Follows a class's folder, and judges each hand-in afresh whenever it changes, as `grade` does. It
// works in short turns, and a pupil whose work is heavy waits longer for the next.
#ifndef SERVER_CLASS_JUDGE_H
#define SERVER_CLASS_JUDGE_H

#include "course/homework/marking.h"
#include "server/class/folder.h"
#include "server/class/lessons.h"

// One pupil's work on one lesson.
typedef struct {
    Marking marking; // its lists are NULL if there is none
    const Step *at;  // the numbered step of the last line; may be NULL
} MarkedLesson;

typedef struct {
    const Seat *seat;
    Arena *arena;
    MarkedLesson *lessons; // for each of the class's; NULL before the first turn
    Stamp stamp;           // of the hand-in
    bool is_due;           // it has changed, or the last turn was not enough
    size_t turns;          // that it has run out of, in a row
    int64_t rests_until;
} Marked;

typedef int64_t Clock(void); // milliseconds since 1970

typedef struct {
    Arena *arena;
    Folder *folder;
    ClassLessons lessons;
    Clock *clock;
    LIST(Marked *) pupils;
    Arena *memory;      // of judgements, which pupils who typed the same share
    const Step *held;   // NULL unless the class is held
    int64_t free_since; // when the class was last paused, voting, or moved on
} Judge;

// The lessons must outlive it, and are for its use alone.
NEVER_NULL Judge *judge_new(const char *folder, const ClassLessons *lessons, Clock *clock);
void judge_free(Judge *judge);

bool judge_look(Judge *judge);          // at the folder. False if its records cannot be read
Marked *judge_next(const Judge *judge); // whose turn it is; NULL if nobody's is yet
bool judge_is_behind(const Judge *judge);
void judge_take_turn(Judge *judge, Marked *pupil);
void judge_give_up(Judge *judge, Marked *pupil); // in place of a turn: it is all "not graded"

// NULL if the pupil has been removed, or has not begun the lesson.
const MarkedLesson *judge_work(const Judge *judge, const Marked *pupil, const char *lesson);
const Marked *judge_pupil(const Judge *judge, size_t id);     // NULL if there is none
const char *judge_text(const Judge *judge, const Pick *pick); // of its exhibit; may be NULL

#endif
