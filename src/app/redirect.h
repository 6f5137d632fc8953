// `handout aliquot > sheet.html` at the prompt, where there is no shell to do it.
#ifndef APP_REDIRECT_H
#define APP_REDIRECT_H

#include "app/command.h"

// As command_run, but a last `> FILE` sends the output to a new file.
ExitCode redirect_run(Call *call, StringList arguments);

#endif
