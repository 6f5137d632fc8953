// For each limit in docs/limits.md, a game, a proof and a lesson, one of which is just under it.
#ifndef TESTS_LIMIT_INPUTS_H
#define TESTS_LIMIT_INPUTS_H

#include "support/run.h"

typedef struct {
    const char *game, *proof, *lesson; // texts; the last two speak of `game.yaml`
    const char *typed;                 // in the lesson
    const char *command;               // one more to run in that folder, or NULL
} LimitInput;

typedef struct {
    const char *name;
    int size; // just under the limit
    void (*change)(LimitInput *input, int size);
} LimitCase;

extern const LimitCase LIMIT_CASES[];
extern const size_t LIMIT_CASE_COUNT;

enum { LIMIT_USUAL_COMMANDS = 8 }; // any after these asks for work in bulk, such as a million games

// Writes the files at this size, and returns the shell commands to run on them, in order.
StringList limit_commands(const LimitCase *limit, int size);

#endif
