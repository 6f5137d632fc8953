// One step as the room has it: how much has been shown, and what the room has said and played.
#ifndef COURSE_CLASSROOM_SLIDE_H
#define COURSE_CLASSROOM_SLIDE_H

#include "course/classroom/canvas.h"
#include "course/classroom/match.h"
#include "course/classroom/poll.h"
#include "course/lesson/lesson.h"
#include "tutor/guide/guide.h"
#include "tutor/guide/walk.h"

// The parts of a slide, from the top. When they need several pages, the newest is turned to.
typedef enum { PART_TEXT, PART_BODY, PART_CHARTS, PART_REPLY, PART_ANSWER } SlidePart;

typedef struct {
    Arena *arena;
    const Step *step;
    const Stage *stage; // NULL if it could not be opened; `body` says why
    View body;          // each pause in it is a click
    View evidence;      // the table just before a question, kept in sight where there is room
    View ending;        // the answer and `explain`
    ModelWalk walk;     // a click for each line; a `prove` step has none until it is revealed
    size_t click;       // how many have been used
    size_t clicks;
    bool revealed;      // or proved by the room
    bool recalls_proof; // a `recheck` shows its proof beforehand, if the room has seen that
    SlidePart newest;

    const Question *question;
    const char *prediction; // the room's, not judged until the answer is revealed
    size_t hints_given;
    Guide *guide; // once the room has called out a line of a proof
    Poll poll;
    RoomMatch match;
    View simulation; // this and `reply` have arenas of their own
    View reply;
} Slide;

Slide *slide_open(const Lesson *lesson, size_t index, uint64_t seed);
void slide_free(Slide *slide); // accepts NULL

bool slide_has_secret(const Slide *slide); // something that only `reveal` shows
void slide_reveal(Slide *slide);
bool slide_click(Slide *slide, bool forward); // false if there is none left that way

View *slide_new_reply(Slide *slide); // empties the old one
void slide_hint(Slide *slide);
void slide_answer(Slide *slide, const char *typed); // for a question or a `prove` step
bool slide_simulate(Slide *slide, const Setup *setup, uint64_t games, uint64_t seed, Error *error);

// The slide as it stands, with digits as large as the canvas allows.
Canvas slide_draw(const Slide *slide, Canvas blank);

#endif
