// The plain lines that a thought may stand for, the likeliest first. None has been checked.
#ifndef TUTOR_TALK_GUESSES_H
#define TUTOR_TALK_GUESSES_H

#include "tutor/talk/setting.h"

typedef struct {
    const char *line; // may be several, with GUIDE_THEN between them
    bool sure;
    bool is_a_stretch; // it is what the words were taken to mean only if the checker accepts it
} Guess;

typedef LIST(Guess) Guesses;

Guesses guesses_for_step(const Setting *setting, Thought thought);    // in an open part
Guesses guesses_for_outline(const Setting *setting, Thought thought); // a heading or a reply

#endif
