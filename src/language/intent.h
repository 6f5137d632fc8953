// Control words and requests: the lines that ask for something, and answer nothing. Every prompt
// reads them here, so that "hint please" means the same at each.
#ifndef LANGUAGE_INTENT_H
#define LANGUAGE_INTENT_H

#include "base/memory.h"

typedef enum {
    INTENT_NONE,
    INTENT_HINT,
    INTENT_SKIP,
    INTENT_UNDO,
    INTENT_REDO,
    INTENT_HELP,
    INTENT_QUIT,
    INTENT_BACK,
    INTENT_NEXT,
    INTENT_RULES,
    INTENT_RECAP,
    INTENT_GOAL,
    INTENT_FACTS,
    INTENT_MOVES,
    INTENT_BOARD,
    INTENT_RESTART,
    INTENT_DONE,
    INTENT_QED,

    // These could also be an answer, so a prompt that takes answers tries that first.
    INTENT_LOST,    // "idk", "I'm stuck"
    INTENT_GIVE_UP, // "I give up", "enough"
    INTENT_PASS,
    INTENT_OK,

    // These may have an argument.
    INTENT_AGAIN, // "again", "play again as Bob"
    INTENT_GOTO,  // "goto 3", "go to step 3"
    INTENT_WATCH, // "watch sum mod 2"
} Intent;

// A game's own move of the same name comes first: that is for the caller to look for.
Intent intent_of(const char *line);
// What follows the intent's words, such as "3"; otherwise "".
const char *intent_argument(Arena *arena, const char *line);
// The plain word for it, as help and completion show it.
const char *intent_word(Intent intent);
bool intent_is_lost(Intent intent); // or has given up
// A hint, or a line that says that one is needed.
bool intent_wants_help(Intent intent);
// Whether the line is this intent, with no argument.
bool intent_is_bare(const char *line, Intent intent);

#endif
