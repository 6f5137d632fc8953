// The terminal as a front end: where views go, and what is known of the screen.
#ifndef TERMINAL_CONSOLE_H
#define TERMINAL_CONSOLE_H

#include "app/app.h"

NEVER_NULL App *console_open(void); // an app that shows its views here
// Frees the app and flushes the output. Returns the app's exit code, unless the output could not be
// written, which it reports.
ExitCode console_close(void);

bool console_is_interactive(void); // both ends are terminals
bool console_can_redraw(void);     // cursor codes are welcome: not TERM=dumb, and not --plain
bool console_is_closed(void);      // nobody is reading the output any more
// These two are as they are now, since a window can be resized.
TerminalStyle console_style(void);
size_t console_rows(void);

void console_write(const char *text);

#endif
