// What running through pipes and running on a pseudo-terminal have in common.
#ifndef TESTS_PROCESS_H
#define TESTS_PROCESS_H

// Only a hang lasts this long.
enum { PATIENCE_SECONDS = 180 };

// The real program's path, followed by these arguments. Also settles the environment, once.
const char *const *oddly_command(const char *const *arguments);
_Noreturn void become(const char *const *arguments, unsigned limit_seconds);
int exit_code_of(int wait_status);

#endif
