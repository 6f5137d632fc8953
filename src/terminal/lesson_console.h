// A lesson or a set of practice problems, run at the console.
#ifndef TERMINAL_LESSON_CONSOLE_H
#define TERMINAL_LESSON_CONSOLE_H

#include "course/lesson/session.h"

// Shows the view that opened the session, and reads lines until it is over or input ends.
void lesson_converse(Session *session, View *opening);
// Frees the session, and returns its exit code.
ExitCode lesson_leave(Session *session);

#endif
