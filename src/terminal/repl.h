// The main prompt, where every command works.
#ifndef TERMINAL_REPL_H
#define TERMINAL_REPL_H

#include "terminal/command.h"

// The welcome, and then the prompt until `quit` or Ctrl-D.
ExitCode repl_run(Call *call);

// The prompt, entered from another command, until `back`, `quit` or Ctrl-D.
void repl_visit(Call *call);

#endif
