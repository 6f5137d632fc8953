// The one table of commands, and running one from its words.
#ifndef APP_COMMANDS_H
#define APP_COMMANDS_H

#include "app/command.h"

typedef struct {
    const char *title;
    const Command *const *commands;
    size_t count;
} CommandGroup;

extern const CommandGroup COMMAND_GROUPS[]; // ends with {0}
extern const Flag SHARED_FLAGS[];           // ends with {0}

extern const Command COMMAND_LESSON, COMMAND_LESSONS, COMMAND_PRACTICE, COMMAND_HAND_IN,
    COMMAND_IMPORT, COMMAND_GLOSSARY, COMMAND_CHALLENGE, COMMAND_THEOREMS;
extern const Command COMMAND_GAMES, COMMAND_PLAY, COMMAND_SOLVE, COMMAND_TABLE, COMMAND_TREE,
    COMMAND_SIMULATE, COMMAND_DISCOVER;
extern const Command COMMAND_RULE, COMMAND_WATCH, COMMAND_UNDO, COMMAND_REDO, COMMAND_SAVE;
extern const Command COMMAND_CLAIM, COMMAND_PROVE, COMMAND_CHECK, COMMAND_FACTS;
extern const Command COMMAND_PRESENT, COMMAND_CLASS, COMMAND_HANDOUT, COMMAND_PAGE, COMMAND_GRADE,
    COMMAND_NEW, COMMAND_LINT, COMMAND_HELP;

const Command *command_named(const char *name); // in any case; NULL if there is none
StringList command_names(Arena *arena, bool at_prompt);

// A line typed at a prompt, parted at its first space.
typedef struct {
    const char *word;
    const char *rest;
    const Command *command; // that the word names; may be NULL
} TypedLine;

TypedLine command_split_line(Arena *arena, const char *line);

// Whether a line typed in a game or a proof is meant for the main prompt.
bool command_interrupts(const Call *call, const TypedLine *line);

// One of the command's flags, or a shared one. With no command, a flag of any command.
const Flag *command_flag(const Command *command, const char *name);
StringList command_flag_names(Arena *arena, const Command *command); // with their dashes

// Reports a word that is no command, with the likely one.
ExitCode command_unknown(const Call *call, const char *name);

// Sorts `arguments` into the call's words and flags, and runs its command.
ExitCode command_run(Call *call, const StringList *arguments);

// Until a front end has given it one, `class` says that it needs the installed program.
typedef ExitCode ClassServer(Call *call);
void command_class_use(ClassServer *chosen);

#endif
