#include "terminal/interrupt.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <sys/select.h>
#include <unistd.h>

#include "base/pulse.h"
#include "posix/clock.h"
#include "terminal/console.h"

enum { SECONDS_TO_SAVE = 3 };
enum { QUIET_MILLISECONDS = 1000, REDRAW_MILLISECONDS = 200, SPOKEN_MILLISECONDS = 10000 };

// A signal handler and a pulse listener take no context, so what they share is here.
static volatile sig_atomic_t presses;
static volatile sig_atomic_t final_signal;
static int64_t next_report; // by the monotonic clock
static bool progress_shown;

static void die_by(int signal_number) {
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void note_press(int signal_number) {
    presses = presses + 1;
    if (presses >= PRESSES_TO_LEAVE)
        die_by(signal_number);
}

static void stop_waiting(int signal_number) {
    (void)signal_number;
    die_by(final_signal);
}

// A closing terminal may send two, so a second one changes nothing.
static void note_final(int signal_number) {
    if (final_signal)
        return;
    final_signal = signal_number;
    signal(SIGALRM, stop_waiting);
    alarm(SECONDS_TO_SAVE);
}

// One that whoever started us has chosen to ignore, as `nohup` does, stays ignored.
static void catch_signal(int signal_number, void (*handler)(int)) {
    struct sigaction action = {0};
    if (sigaction(signal_number, NULL, &action) == 0 && action.sa_handler == SIG_IGN)
        return;
    action = (struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(signal_number, &action, NULL);
}

static void report(const char *things, uint64_t done) {
    const bool redraws = console_can_redraw();
    next_report =
        clock_read(CLOCK_MONOTONIC) + (redraws ? REDRAW_MILLISECONDS : SPOKEN_MILLISECONDS);
    if (!isatty(STDERR_FILENO))
        return;
    fflush(stdout);
    progress_clear();
    fprintf(stderr, "%" PRIu64 " %s so far. Ctrl-C stops.%s", done, things, redraws ? "" : "\n");
    progress_shown = redraws;
}

static bool listen_to_work(const char *things, uint64_t done) {
    if (clock_read(CLOCK_MONOTONIC) >= next_report)
        report(things, done);
    return !interrupt_pending() && !console_is_closed();
}

void interrupt_catch(void) {
    catch_signal(SIGINT, note_press);
    pulse_listen(listen_to_work);
    interrupt_forget();
}

void interrupt_catch_final(void) {
    catch_signal(SIGHUP, note_final);
    catch_signal(SIGTERM, note_final);
}

bool interrupt_is_final(void) {
    return final_signal != 0;
}

void interrupt_pass_on(void) {
    if (interrupt_pending())
        die_by(final_signal ? final_signal : SIGINT);
}

bool interrupt_pending(void) {
    return presses > 0 || final_signal;
}

void interrupt_forget(void) {
    presses = 0;
    next_report = clock_read(CLOCK_MONOTONIC) + QUIET_MILLISECONDS;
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
