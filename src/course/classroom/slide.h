// A step paced for a room: a click at a time, with what the room has voted and played beside it.
// What the step shows and how it is answered are its activity's business.
#ifndef COURSE_CLASSROOM_SLIDE_H
#define COURSE_CLASSROOM_SLIDE_H

#include "course/classroom/match.h"
#include "course/classroom/poll.h"
#include "course/kinds/activity.h"
#include "tutor/guide/walk.h"

typedef struct {
    Arena *arena;
    const Step *step;
    const Stage *stage;
    Activity *activity;
    View body; // each pause in it is a click
    View evidence;
    View answer;    // with `explain`; shown at the last click
    ModelWalk walk; // a click for each line
    size_t click;   // how many have been used
    size_t clicks;
    bool recalls_proof; // the room has seen the proof that this step tries again
    ScreenPart newest;

    Poll poll;
    RoomMatch match;
    View simulation; // this and `reply` have arenas of their own
    View reply;
} Slide;

Slide *slide_open(const Step *step, uint64_t seed); // a step of a lesson that has loaded
void slide_free(Slide *slide);                      // accepts NULL

void slide_reveal(Slide *slide);
bool slide_click(Slide *slide, bool forward); // false if there is none left that way

View *slide_new_reply(Slide *slide); // empties the old one
void slide_hint(Slide *slide);
void slide_hear(Slide *slide, const char *line); // if activity_can_hear
bool slide_simulate(Slide *slide, const Setup *setup, uint64_t games, uint64_t seed, Error *error);

void slide_show(const Slide *slide, Arena *arena, Screen *screen); // the slide's parts of it

#endif
