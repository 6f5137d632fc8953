// `handout aliquot > sheet.html` at the prompt, where there is no shell to do it.
#ifndef TERMINAL_REDIRECT_H
#define TERMINAL_REDIRECT_H

#include "terminal/command.h"

// As command_run, but a last `> FILE` sends the output to a new file.
ExitCode redirect_run(const Command *command, Call *call, StringList arguments);

#endif
