// One run of a command: what it was given, how it answers, and the dialogue that it may hold open.
#ifndef APP_CALL_H
#define APP_CALL_H

#include "app/app.h"

typedef struct Workbench Workbench;
typedef struct Command Command;
typedef struct Call Call;

// What a command leaves open, to be given lines later. All but the first three may be NULL.
typedef struct {
    Prompt (*prompt)(void *state, Arena *arena);
    bool (*take)(void *state, Arena *arena, const char *line); // false when it is over
    ExitCode (*close)(void *state); // called once, when it is over or input ends
    void (*offer)(void *state, Offer *offer);
    void (*complete_lines)(void *state, Arena *arena, StringList *lines);
    bool (*complete_word)(void *state, Arena *arena, const char *before, StringList *words);
    void (*resume)(void *state, const Call *ended); // a command that it started has ended
    void (*press)(void *state, ActionKind key);
    StringList (*screen)(void *state, Arena *arena, size_t rows);
    bool answers_questions; // such as "why?"; otherwise questions.h does
} Dialogue;

typedef struct {
    const char *name;
    const char *value; // "" for a switch
} GivenFlag;

// Flags have been checked against the command's own and the shared ones.
struct Call {
    Arena *arena;     // freed when the command ends
    Workbench *bench; // what is remembered between commands
    bool at_prompt;   // not from the shell
    StringList words; // the arguments that are not flags
    LIST(GivenFlag) flags;
    const char *learner; // or NULL
    uint64_t seed;       // from --seed, or fresh
    bool plain;

    App *app;
    const Command *command;
    const FrontEnd *front;
    Call *caller; // whose dialogue started this one; NULL from the shell
    const Dialogue *dialogue;
    void *state;
    ExitCode code; // once it has ended
};

const char *call_flag(const Call *call, const char *name); // its last value, or NULL
const char *call_text(const Call *call);                   // the words, with spaces between
// What stands before a command that a message suggests: "oddly ", or nothing at the prompt.
const char *call_lead(const Call *call);

void call_show(const Call *call, const View *view);
void call_say(const Call *call, Tone tone, const char *format, ...) PRINTF_LIKE(3, 4);
// Text in its final form, such as JSON, CSV or HTML. False once nobody is reading.
bool call_write(const Call *call, const char *text);
// A view that is no part of the result, for a command whose result is a document.
void call_remark(const Call *call, const View *view);
// These remark on an error, and return EXIT_BAD_INPUT.
ExitCode call_report(const Call *call, const Error *error);
ExitCode call_refuse(const Call *call, const char *format, ...) PRINTF_LIKE(2, 3);
Surface call_surface(const Call *call);

// For the `flags` of a command that calls call_save, which replaces a file only if this is given.
#define FORCE_FLAG                                                                                 \
    { "force", NULL, "replace a file that is already there" }
bool call_may_save(const Call *call, const char *path, Error *error);
bool call_save(const Call *call, const char *path, const char *text, Error *error);

// A command's `run` returns this to stay open. Its exit code is then what `close` returns.
ExitCode call_converse(Call *call, const Dialogue *dialogue, void *state);

// From a dialogue: runs a command on the rest of a typed line. If that opens a dialogue in its
// turn, this returns with it on top.
void call_start(Call *caller, const Command *command, const char *rest, uint64_t seed);

#endif
