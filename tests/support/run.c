#include "support/run.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/path.h"
#include "support/measure.h"
#include "support/process.h"

enum { NOT_FOUND = 127, SIGNALLED = 128 };

const char *oddly_binary(void) {
    static char resolved[PATH_MAX];
    const char *given = getenv("ODDLY_BINARY");
    if (!resolved[0] && !realpath(given ? given : "build/oddly", resolved))
        fail_msg("the program has not been built");
    return resolved;
}

// Tests give the same result whatever their runner's settings. One may change them afterwards.
__attribute__((constructor)) static void settle_environment(void) {
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("TERM", "xterm", 1);
    setenv("INPUTRC", "/dev/null", 1);
    // A sanitizer's finding must not look like one of the program's own exit codes.
    setenv("ASAN_OPTIONS", "exitcode=99", 0);
    setenv("UBSAN_OPTIONS", "exitcode=99:print_stacktrace=1", 0);
    unsetenv("ODDLY_HOME");
    unsetenv("ODDLY_PATH");
    unsetenv("NO_COLOR");
    unsetenv("COLUMNS");
    unsetenv("LINES");
}

static unsigned homes_made;

const char *fresh_home(void) {
    const char *home = scratch_path(arena_format(test_arena(), "home-%u", ++homes_made));
    assert_true(path_make_folders(home, NULL));
    setenv("ODDLY_HOME", home, 1);
    return home;
}

static void make_first_home(void) {
    if (!homes_made && !getenv("ODDLY_HOME"))
        fresh_home();
}

const char *const *oddly_command(const char *const *arguments) {
    make_first_home();
    StringList command = {0};
    LIST_PUSH(test_arena(), &command, oddly_binary());
    for (; *arguments; arguments++)
        LIST_PUSH(test_arena(), &command, *arguments);
    LIST_PUSH(test_arena(), &command, NULL);
    return command.items;
}

void become(const char *const *arguments, unsigned limit_seconds) {
    union {
        const char *const *given;
        char *const *for_exec;
    } command = {.given = arguments};
    alarm(limit_seconds);
    execvp(arguments[0], command.for_exec);
    _exit(NOT_FOUND);
}

int exit_code_of(int wait_status) {
    return WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : SIGNALLED + WTERMSIG(wait_status);
}

static void redirect(int descriptor, const char *path, int mode) {
    const int opened = open(path, mode);
    dup2(opened, descriptor);
    close(opened);
}

Measured measure(const char *typed, const char *const *arguments, unsigned limit_seconds) {
    make_first_home();
    const char *in = scratch_file("run.in", typed ? typed : "");
    const char *out = scratch_file("run.out", "");
    const char *err = scratch_file("run.err", "");
    const double started = seconds_now();
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        redirect(STDIN_FILENO, in, O_RDONLY);
        redirect(STDOUT_FILENO, out, O_WRONLY);
        redirect(STDERR_FILENO, err, O_WRONLY);
        become(arguments, limit_seconds);
    }
    int status = 0;
    struct rusage usage;
    wait4(child, &status, 0, &usage);
    const double seconds = seconds_now() - started;
    return (Measured){
        .run = {.status = exit_code_of(status), .out = file_text(out), .err = file_text(err)},
        .seconds = seconds,
        .cpu_seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                       (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6,
        .megabytes = (double)usage.ru_maxrss / 1024,
    };
}

Run run_program(const char *typed, const char *const *arguments) {
    return measure(typed, arguments, PATIENCE_SECONDS).run;
}

Run run_oddly(const char *typed, const char *const *arguments) {
    return run_program(typed, oddly_command(arguments));
}

Run run_shell(const char *command) {
    const char *script = arena_format(test_arena(), "PATH='%s':$PATH\n%s",
                                      path_folder(test_arena(), oddly_binary()), command);
    return run_program(NULL, (const char *const[]){"sh", "-c", script, NULL});
}

void check_exit(Run run, int code, const char *file, int line) {
    if (run.status == code)
        return;
    fprintf(stderr, "Exit %d, not %d.\n%s%s", run.status, code, run.out, run.err);
    _fail(file, line);
}
