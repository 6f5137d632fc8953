// A row for each pupil, for a gradebook.
#ifndef COURSE_HOMEWORK_TOTALS_H
#define COURSE_HOMEWORK_TOTALS_H

#include "course/homework/hand_in.h"
#include "course/homework/marking.h"

typedef struct PupilTotals PupilTotals;

// Start from totals_new.
typedef struct {
    Arena *arena;
    StringList lessons; // their ids, as first met
    LIST(PupilTotals *) pupils;
    Memo by_name;
    Memo by_work; // the first pupil to hand in each piece
} Totals;

Totals totals_new(Arena *arena);

// Hand-ins under one name share a row, unless they have a lesson in common.
PupilTotals *totals_add_hand_in(Totals *totals, Arena *scratch, const HandIn *hand_in,
                                const char *path);
void totals_add_lesson(Totals *totals, PupilTotals *pupil, const Lesson *lesson,
                       const Marking *marking);

const char *totals_csv(const Totals *totals);
void totals_tell_copies(const Totals *totals, View *view);

#endif
