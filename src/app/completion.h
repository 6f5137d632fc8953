// What Tab offers for a command, at the prompt and in bash.
#ifndef APP_COMPLETION_H
#define APP_COMPLETION_H

#include "base/memory.h"

// Adds the words that may follow `before`. Returns whether a file's name may, too.
bool completion_offer(Arena *arena, StringList before, bool at_prompt, StringList *words);

// Keeps the words that begin as `typed` does. Flags wait until a dash has been typed.
void completion_narrow(StringList *words, const char *typed);

#endif
