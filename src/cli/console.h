// The terminal: showing views and reading lines. Piped input is read as if typed.
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include "view/terminal.h"

bool console_is_interactive(void); // both ends are terminals
TerminalStyle console_style(void); // as it is now, since a window can be resized

void console_show(const View *view);
void console_say(Tone tone, const char *format, ...) PRINTF_LIKE(2, 3);
// Output that is already in its final form, such as JSON, CSV or HTML.
void console_write(const char *text);
// These print to standard error and return EXIT_BAD_INPUT.
ExitCode console_report(const Error *error);
ExitCode console_refuse(const char *format, ...) PRINTF_LIKE(1, 2);

// Something that takes a line and answers with a view: a lesson, a game or a proof.
typedef struct {
    void *state;
    const char *(*prompt)(void *state, Arena *arena);       // such as "Bob> "
    bool (*take)(void *state, const char *line, View *view); // false when it is over
    // Whole lines that Tab may offer; may be NULL.
    void (*complete)(void *state, Arena *arena, StringList *lines);
} Dialogue;

// Reads lines until the dialogue is over (true) or input ends (false). Ctrl-C drops the line.
bool console_converse(const Dialogue *dialogue);

// One line, or NULL at the end of input. With a NULL prompt nothing is shown or echoed.
const char *console_read(Arena *arena, const char *prompt);

#endif
