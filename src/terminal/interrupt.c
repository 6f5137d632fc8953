#include "terminal/interrupt.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>

#include "base/pulse.h"
#include "terminal/console.h"

enum { QUIET_MILLISECONDS = 1000, REDRAW_MILLISECONDS = 200, SPOKEN_MILLISECONDS = 10000 };

// A signal handler and a pulse listener take no context, so what they share is here.
static volatile sig_atomic_t presses;
static int64_t next_report; // by milliseconds_now
static bool progress_shown;

static int64_t milliseconds_now(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void note_press(int signal_number) {
    presses = presses + 1;
    if (presses >= PRESSES_TO_LEAVE) {
        signal(signal_number, SIG_DFL);
        raise(signal_number);
    }
}

static void report(const char *things, uint64_t done) {
    const bool redraws = console_can_redraw();
    next_report = milliseconds_now() + (redraws ? REDRAW_MILLISECONDS : SPOKEN_MILLISECONDS);
    if (!isatty(STDERR_FILENO))
        return;
    fflush(stdout);
    progress_clear();
    fprintf(stderr, "%" PRIu64 " %s so far. Ctrl-C stops.%s", done, things, redraws ? "" : "\n");
    progress_shown = redraws;
}

static bool listen_to_work(const char *things, uint64_t done) {
    if (milliseconds_now() >= next_report)
        report(things, done);
    return !presses && !console_is_closed();
}

void interrupt_catch(void) {
    struct sigaction action = {.sa_handler = note_press, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    pulse_listen(listen_to_work);
    interrupt_forget();
}

bool interrupt_pending(void) {
    return presses > 0;
}

void interrupt_forget(void) {
    presses = 0;
    next_report = milliseconds_now() + QUIET_MILLISECONDS;
}

bool interrupt_wait_for_key(bool (*is_signalled)(void)) {
    sigset_t held;
    sigset_t usual;
    sigfillset(&held);
    sigprocmask(SIG_BLOCK, &held, &usual);
    fd_set keyboard;
    FD_ZERO(&keyboard);
    FD_SET(STDIN_FILENO, &keyboard);
    const bool ready =
        !is_signalled() &&
        (pselect(STDIN_FILENO + 1, &keyboard, NULL, NULL, NULL, &usual) > 0 || errno != EINTR);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return ready;
}

void progress_clear(void) {
    if (progress_shown)
        fputs("\r\033[K", stderr);
    progress_shown = false;
}
