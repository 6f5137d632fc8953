// From what was typed to a Call's words and flags.
#ifndef APP_ARGUMENTS_H
#define APP_ARGUMENTS_H

#include "app/command.h"

// Takes the command's name out of the shell's arguments, since flags may stand before it. NULL if
// there are only flags.
const char *arguments_take_name(StringList *arguments);

// Splits what follows a command's name at the prompt, much as a shell would. Quotes are needed
// only for spaces in a file's name: `--board 3 5 8` and `--reach last = 0` work without.
bool arguments_split(Arena *arena, const Command *command, const char *line, StringList *arguments,
                     Error *error);

// Fills in the call's words, flags, learner and seed.
bool arguments_sort(const Command *command, const StringList *arguments, Call *call, Error *error);

#endif
