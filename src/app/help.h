// Help and the man page, made from the table of commands.
#ifndef APP_HELP_H
#define APP_HELP_H

#include "app/command.h"

void help_show(const Call *call, const Command *command); // NULL: all of them
const char *help_man_page(Arena *arena);

// "--seed K", as help and the man page show a flag.
const char *help_flag_usage(Arena *arena, const Flag *flag);

#endif
