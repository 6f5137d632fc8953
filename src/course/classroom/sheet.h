// A worksheet as it is being written, and the parts of it that a pupil fills in.
#ifndef COURSE_CLASSROOM_SHEET_H
#define COURSE_CLASSROOM_SHEET_H

#include "base/text.h"
#include "course/classroom/handout.h"
#include "course/classroom/spoilers.h"

typedef struct {
    Text html;
    const HandoutOptions *options;
    StringList rules_given; // the ids of the games whose rules are printed above
    Arena *arena;           // for the step at hand
    const Stage *stage;
    const Activity *activity;
    Spoilers spoilers; // none are noted for the key
} Sheet;

// The step's starting board. With `beside`, the line for the answer stands next to it if it fits.
void sheet_add_start(Sheet *sheet, bool beside);
void sheet_add_boards_to_play_on(Sheet *sheet);
void sheet_add_boards_to_colour(Sheet *sheet);
bool sheet_is_for_colouring(const Sheet *sheet); // its boards then take the place of its body
// Lines, boards or a proof with gaps, as the kind of step needs.
void sheet_add_room_to_write(Sheet *sheet);

#endif
