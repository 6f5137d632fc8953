// The inside of a Room, for the files that make it up.
#ifndef COURSE_CLASSROOM_ROOM_STATE_H
#define COURSE_CLASSROOM_ROOM_STATE_H

#include "base/random.h"
#include "course/classroom/room.h"
#include "course/classroom/slide.h"

struct Room {
    Arena *arena;
    const Lesson *lesson;
    Display display;
    uint64_t seed;
    Random random;
    Slide **slides;     // for each step and extra, once it has been reached
    LIST(size_t) order; // of their indexes; a prediction revealed later comes round twice
    size_t at;          // in `order`; at its end is the closing screen
    int64_t page;       // or NEWEST_PAGE
    bool warned;        // that going on leaves an answer unrevealed
    bool passes_lead_ups;
    View overlay; // such as help, in place of the slide; its arena is also the notice's
    View notice;
};

Slide *room_slide(const Room *room);                // NULL on the closing screen
const Step *room_step(const Room *room, size_t at); // at this place in `order`
void room_skip(Room *room);                         // to the next step with a number of its own
void room_go_to(Room *room, size_t at);
void room_clear_messages(Room *room);
Steps room_steps(const Room *room, Arena *arena); // with their extras, each once
void room_recap(const Room *room, View *view);

#endif
