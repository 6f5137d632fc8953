// What is to be proved, and the help that an author has written for it.
#ifndef TUTOR_GUIDE_TASK_H
#define TUTOR_GUIDE_TASK_H

#include "game/rules/board.h"

// Everything here must outlive whatever is made from it.
typedef struct {
    const Game *game; // NULL for a plain claim
    // Without the word "theorem:". It may begin "from any board where CLAIM", ended by a newline,
    // a colon or a semicolon.
    const char *theorem;
    // A whole proof without its `game` and `theorem` lines, or NULL. It may begin with a `from any
    // board where` line and with lemmas.
    const char *model;
    const char *provided; // the same, with `___` for part of a line or a whole part; or NULL
    StringList hints;     // one that begins with a part's name ("stuck: ...") is kept for that part
    const Setup *start;   // where a walk tries its lines first; may be NULL
    bool small_steps;
    bool in_a_lesson;                // where no part that holds the idea is left to the checker
    bool for_a_room;                 // whose screen has no space for the proof in prose as well
    unsigned allow;                  // a set of Method
    const struct Library *own_facts; // the learner's theorems, to cite; may be NULL
} ProofTask;

#endif
