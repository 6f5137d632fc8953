// From typed or piped lines to actions. Piped input is read as if typed.
#ifndef TERMINAL_INPUT_H
#define TERMINAL_INPUT_H

#include "app/app.h"

// Shows the app's prompt and waits. Ctrl-C drops the line that is being typed.
Action input_read(const App *app, Arena *arena);

#endif
