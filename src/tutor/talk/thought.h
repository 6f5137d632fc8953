// A sentence, cut into the things that it says, in the order in which they would be checked.
#ifndef TUTOR_TALK_THOUGHT_H
#define TUTOR_TALK_THOUGHT_H

#include "base/memory.h"

typedef enum {
    LINK_NONE,
    LINK_REASON, // after "because"
    LINK_RESULT, // after "so"
    LINK_WHICH,  // after "which": about the value just named
    LINK_BUT,
} Link;

typedef struct {
    const char *text;
    Link link;
} Thought;

typedef LIST(Thought) Thoughts;

Thoughts thoughts_in(Arena *arena, const char *tidy);
// Its two halves, if it has this many places (from 0) at which it might be two thoughts: an "and",
// the end of a condition, or the end of a deed. The first is empty if it claims nothing.
bool thought_halves(Arena *arena, Thought thought, size_t place, Thought halves[2]);

#endif
