// What a room sees of a lesson, as data. It holds nothing that is still to be revealed, and has no
// size: a projector lays it out, and cuts it into pages.
#ifndef VIEW_SCREEN_H
#define VIEW_SCREEN_H

#include "view/view.h"

typedef LIST(View) ViewList;

typedef enum { PART_TEXT, PART_BODY, PART_CHARTS, PART_REPLY, PART_ANSWER } ScreenPart;

// The parts are in order from the top, and any may be empty.
typedef struct {
    const char *title;
    const char *step; // "14" or "14a"; NULL on the closing screen
    size_t steps;
    View overlay; // such as help, in place of all from here to `answer`

    View evidence; // the table just before a question, to keep in sight where there is room
    View text;
    PlayView figure; // its last row is the board to draw large
    size_t news;     // how many of its rows are new
    View earlier;    // the rest of the body, up to the last click
    View latest;     // and since it
    // A proof up to its newest line, in place of the figure and the body. The room's own is left
    // out once it is finished, since the reply then quotes it.
    StringList proof;
    bool proof_is_the_rooms;
    View remarks; // on the newest line
    ViewList votes;
    ViewList results;
    View reply;
    View answer;
    ScreenPart newest; // where to look, if it does not all fit

    View notice;      // in place of `keys`
    const char *keys; // the commands that suit this step; NULL if there is only going on
} Screen;

bool screen_has_proof(const Screen *screen);
// Its parts one under another, for a front end with no layout of its own.
void screen_show(const Screen *screen, View *view);

#endif
