// A lesson in front of a room: a state that takes a clicker's presses and typed lines, and gives
// the screen as text. It starts clean and saves nothing. Only `reveal`, typed in full, shows an
// answer, and a step's notes are never read.
#ifndef COURSE_CLASSROOM_ROOM_H
#define COURSE_CLASSROOM_ROOM_H

#include "course/classroom/canvas.h"
#include "course/lesson/lesson.h"

typedef struct Room Room;

// The lesson must outlive the room. One seed always gives the same class.
Room *room_open(const Lesson *lesson, uint64_t seed, Display display);
void room_free(Room *room);
void room_resize(Room *room, Display display);

void room_forward(Room *room);
void room_back(Room *room);
void room_notify(Room *room, const char *notice); // shown until the next press or line

typedef enum { ROOM_STAY, ROOM_STEP_OUT, ROOM_LEAVE } RoomWish;

RoomWish room_take(Room *room, const char *line); // a blank line goes forward

// A line for each of the display's rows but the last, which is left for the prompt.
StringList room_screen(const Room *room, Arena *arena);
const char *room_prompt(const Room *room, Arena *arena);
const Game *room_game(const Room *room); // of the step on screen; may be NULL
// The start that the room has in mind: its own game's, or the last that a step named. May be NULL.
const Setup *room_setup(const Room *room);

#endif
