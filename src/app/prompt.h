// The main prompt, where every command works.
#ifndef APP_PROMPT_H
#define APP_PROMPT_H

#include "app/command.h"

extern const Command MAIN_PROMPT; // with a welcome, until `quit`
extern const Command DESK_PROMPT; // under a front end that has its own welcome and its own way out
extern const Command WHAT_IF_PROMPT; // entered from another command, until `back` or `quit`

#endif
