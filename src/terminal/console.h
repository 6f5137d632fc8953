// The terminal: showing views and reading lines. Piped input is read as if typed.
#ifndef TERMINAL_CONSOLE_H
#define TERMINAL_CONSOLE_H

#include "terminal/editor.h"
#include "view/terminal.h"

void console_open(void);
// Flushes the output. Returns `code`, unless the output could not be written, which it reports.
ExitCode console_finish_output(ExitCode code);
void console_set_plain(bool plain);

bool console_is_interactive(void); // both ends are terminals
bool console_can_redraw(void);     // cursor codes are welcome: not TERM=dumb, and not --plain
bool console_is_closed(void);      // nobody is reading the output any more
bool console_is_redirected(void);  // standard output is a file or a pipe just now
// These two are as they are now, since a window can be resized.
TerminalStyle console_style(void);
size_t console_rows(void);

void console_show(const View *view);
void console_say(Tone tone, const char *format, ...) PRINTF_LIKE(2, 3);
// Output that is already in its final form, such as JSON, CSV or HTML.
void console_write(const char *text);
// A view on standard error, for a command whose standard output is a document.
void console_remark(const View *view);
// These print to standard error and return EXIT_BAD_INPUT.
ExitCode console_report(const Error *error);
ExitCode console_refuse(const char *format, ...) PRINTF_LIKE(1, 2);

// Something that takes a line and answers with a view: a lesson, a game or a proof.
typedef struct {
    void *state;
    const char *(*prompt)(void *state, Arena *arena);        // such as "Bob> "
    bool (*take)(void *state, const char *line, View *view); // false when it is over
    // Whole lines that Tab may offer; may be NULL.
    void (*complete)(void *state, Arena *arena, StringList *lines);
} Dialogue;

// Reads lines until the dialogue is over (true) or input ends (false). Ctrl-C drops the line.
bool console_converse(const Dialogue *dialogue);

// One line, or NULL at the end of input. With a NULL prompt nothing is shown or echoed.
const char *console_read(Arena *arena, const char *prompt);
const char *console_read_with(Arena *arena, const char *prompt, const Completer *completer);

// Waits for Enter, if someone is there. False if they asked to leave instead.
bool console_pause(void);

#endif
