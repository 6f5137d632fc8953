// One command, for both the shell and the REPL. Each lives in a file of its own, and commands.c
// lists them. Help, completion and the man page are made from these fields.
#ifndef TERMINAL_COMMAND_H
#define TERMINAL_COMMAND_H

#include <stdint.h>

#include "base/error.h"

typedef struct Workbench Workbench;

typedef struct {
    const char *name;  // without the dashes
    const char *value; // what follows it, such as "K" or "text|dot|svg"; NULL for a switch
    const char *help;
} Flag;

typedef struct {
    const char *name;
    const char *value; // "" for a switch
} GivenFlag;

// One run of a command. Flags have been checked against the command's own and the shared ones
// (--plain, --learner, --seed, --help).
typedef struct {
    Arena *arena;     // freed when the command returns
    Workbench *bench; // what the REPL remembers between commands
    bool at_prompt;   // in the REPL, not from the shell
    StringList words; // the arguments that are not flags
    LIST(GivenFlag) flags;
    const char *learner; // or NULL
    uint64_t seed;       // from --seed, or fresh
} Call;

const char *call_flag(const Call *call, const char *name); // its last value, or NULL
const char *call_text(const Call *call);                   // the words, with spaces between
// What stands before a command that a message suggests: "oddly ", or nothing at the prompt.
const char *call_lead(const Call *call);

// What the arguments are, for completion. At the prompt, TAKES_TEXT keeps quotes and primes as
// they were typed.
typedef enum { TAKES_NOTHING, TAKES_GAME, TAKES_LESSON, TAKES_FILES, TAKES_TEXT } ArgumentKind;

typedef struct {
    const char *name;
    const char *arguments; // "GAME [N=5 ...]"
    const char *summary;   // under 55 characters, with no capital or full stop
    const char *example;   // without the word "oddly"
    const Flag *flags;     // ends with {0}; may be NULL
    ArgumentKind takes;
    StringList (*first_words)(Arena *arena); // more for Tab to offer first; may be NULL
    bool prompt_only;
    ExitCode (*run)(Call *call);
} Command;

#endif
