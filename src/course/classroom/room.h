// A lesson in front of a room: a state that takes a clicker's presses and typed lines, and gives
// its screen as a view. It starts clean and saves nothing. Only `reveal`, typed in full, shows an
// answer, and a step's notes are never read.
#ifndef COURSE_CLASSROOM_ROOM_H
#define COURSE_CLASSROOM_ROOM_H

#include "course/lesson/lesson.h"
#include "view/projector/projector.h"

typedef struct Room Room;

// The lesson must outlive the room. One seed always gives the same class.
Room *room_open(const Lesson *lesson, uint64_t seed, Display display);
void room_free(Room *room);
// From now on a typed line goes forward to no lead-up unasked, since a script could not see it.
void room_pass_lead_ups(Room *room);
void room_resize(Room *room, Display display);

void room_forward(Room *room);
void room_back(Room *room);
void room_notify(Room *room, const char *notice); // shown until the next press or line

typedef enum { ROOM_STAY, ROOM_STEP_OUT, ROOM_LEAVE } RoomWish;

RoomWish room_take(Room *room, const char *line); // a blank line goes forward

// Both last until the next press or line. On a display with no rows, a screen is one page.
Screen room_view(const Room *room, Arena *arena);
StringList room_screen(const Room *room, Arena *arena); // the page at hand, by projector_draw
void room_offer(const Room *room, Offer *offer);
const char *room_prompt(const Room *room, Arena *arena);
const Game *room_game(const Room *room); // of the step on screen; may be NULL
// The start that the room has in mind: its own game's, or the last that a step named. May be NULL.
const Setup *room_setup(const Room *room);

#endif
