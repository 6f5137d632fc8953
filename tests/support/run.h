// Runs the real program, through pipes or on a pseudo-terminal. Tests run from the top folder.
#ifndef TESTS_RUN_H
#define TESTS_RUN_H

#include <sys/types.h>

#include "support/test.h"

typedef struct {
    int status; // the exit code, or 128 + a signal
    const char *out;
    const char *err;
} Run;

const char *oddly_binary(void);

// Every run shares one ODDLY_HOME until this makes an empty one. Returns its path.
const char *fresh_home(void);

// `typed` is standard input, or NULL. Arguments end with NULL.
Run run_program(const char *typed, const char *const *arguments);
Run run_oddly(const char *typed, const char *const *arguments);
#define ODDLY(...) run_oddly(NULL, (const char *const[]){__VA_ARGS__, NULL})
#define ODDLY_TYPED(typed, ...) run_oddly((typed), (const char *const[]){__VA_ARGS__, NULL})
Run run_shell(const char *command); // with `oddly` on the PATH

#define assert_exit(run, code) check_exit((run), (code), __FILE__, __LINE__)
void check_exit(Run run, int code, const char *file, int line);

typedef struct Pty Pty;

Pty *pty_start(int columns, int rows, const char *const *arguments);
#define PTY(...) pty_start(80, 24, (const char *const[]){__VA_ARGS__, NULL})
void pty_type(Pty *pty, const char *keys);
// Waits for this text, ignoring escape codes and wrapping, and returns all that came up to its end
// since the last wait. Fails the test if it does not come.
const char *pty_expect(Pty *pty, const char *text);
const char *pty_raw_output(const Pty *pty); // everything so far, escape codes included
void pty_resize(Pty *pty, int columns, int rows);
void pty_signal(Pty *pty, int signal_number);
int pty_finish(Pty *pty);          // waits for the exit code
bool pty_restored(const Pty *pty); // after pty_finish: the terminal's modes are as they began

#endif
