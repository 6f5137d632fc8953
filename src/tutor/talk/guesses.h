// The plain lines that a thought may stand for, the likeliest first. None has been checked.
#ifndef TUTOR_TALK_GUESSES_H
#define TUTOR_TALK_GUESSES_H

#include "tutor/talk/setting.h"

#define SUPPOSING                                                                                  \
    "suppos(e|ing)|assum(e|ing)|pretend|imagine|what if|[let\\'s|lets|let us] "                    \
    "(say|suppose|assume|pretend)"

#define CONDITIONS                                                                                 \
    "[first|now|next|second[ly]|firstly] ([do|try|take|for|in] [the] "                             \
    "[first|second|next|other|last] case [1|2|3] [is] "                                            \
    "[where|when|if]|[the] (second|next|other|last) (one|1) is "                                   \
    "[when]|if|when[ever]|for|" SUPPOSING "|let) [that]|first|now [do|try]|next|try"

typedef struct {
    const char *line; // may be several, with GUIDE_THEN between them
    bool sure;
    bool is_a_stretch; // it is what the words were taken to mean only if the checker accepts it
} Guess;

typedef LIST(Guess) Guesses;

Guesses guesses_for_step(const Setting *setting, Thought thought);    // in an open part
Guesses guesses_for_outline(const Setting *setting, Thought thought); // a heading or a reply
Guesses guesses_for_gap(const Setting *setting, Thought thought);     // in an open part
// For any gap, when nothing else will do: a piece of the text, without the words around it.
Guesses guesses_for_piece(const Setting *setting, const char *text);

#endif
