// One command, for both the shell and the prompt. Each lives in a file of its own, and commands.c
// lists them. Help, completion and the man page are made from these fields.
#ifndef APP_COMMAND_H
#define APP_COMMAND_H

#include "app/call.h"

typedef struct {
    const char *name;  // without the dashes
    const char *value; // what follows it, such as "K" or "text|dot|svg"; NULL for a switch
    const char *help;
} Flag;

// What the arguments are, for completion. At the prompt, TAKES_TEXT keeps quotes and primes as
// they were typed.
typedef enum { TAKES_NOTHING, TAKES_GAME, TAKES_LESSON, TAKES_FILES, TAKES_TEXT } ArgumentKind;

struct Command {
    const char *name;
    const char *arguments; // "GAME [N=5 ...]"
    const char *summary;   // under 55 characters, with no capital or full stop
    const char *example;   // without the word "oddly"
    const Flag *flags;     // ends with {0}; may be NULL
    ArgumentKind takes;
    StringList (*first_words)(Arena *arena); // more for Tab to offer first; may be NULL
    bool prompt_only;
    ExitCode (*run)(Call *call);
};

#endif
