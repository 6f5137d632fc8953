// What a line was likely meant to be. Loose English is never judged itself: it is first put as a
// plain line, which the learner sees, and that line is what is judged and saved.
#ifndef LANGUAGE_LIKELY_H
#define LANGUAGE_LIKELY_H

#include "view/view.h"

typedef struct {
    const char *line;  // NULL if the line is best taken as it was typed
    const char *shown; // how to show it back; NULL if taking the line will show it
    bool sure;         // otherwise it is offered, for one key to confirm
} Likely;

Likely likely_sure(const char *line);
Likely likely_perhaps(const char *line);

// A reading that has been offered. Start from {0}.
typedef struct {
    const char *line; // NULL if there is none
    const char *typed;
} Unconfirmed;

// The line to take now: the reading if it is sure, or the typed one if there is none. Otherwise
// NULL, and the reading is offered and kept, in `lasting`.
const char *likely_take(Arena *lasting, Unconfirmed *unconfirmed, Likely likely, const char *typed,
                        View *view);

// Ends an offer. After `y` or Enter this gives the reading, and after `n` the line as it was typed.
// It is NULL for any other line, which is then read afresh, and if nothing was offered.
const char *likely_settle(Unconfirmed *unconfirmed, const char *reply);

#endif
