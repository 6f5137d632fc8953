// `handout aliquot > sheet.html` at the prompt, where there is no shell to do it.
#ifndef CLI_REDIRECT_H
#define CLI_REDIRECT_H

#include "cli/command.h"

// As command_run, but a last `> FILE` sends the output to a new file.
ExitCode redirect_run(const Command *command, Call *call, StringList arguments);

#endif
