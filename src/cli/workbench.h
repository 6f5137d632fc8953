// What the REPL remembers between commands: the game in use, with its changes and its last play.
#ifndef CLI_WORKBENCH_H
#define CLI_WORKBENCH_H

#include "cli/command.h"

Workbench *workbench_new(void);
void workbench_free(Workbench *bench);

// Answers a line at the main prompt that is no command: a bare term or claim.
ExitCode workbench_answer(Call *call, const char *line);

#endif
