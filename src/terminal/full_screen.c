#include "terminal/full_screen.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/pulse.h"
#include "base/text.h"
#include "terminal/console.h"
#include "terminal/interrupt.h"

enum { ESCAPE_MILLISECONDS = 50, WHEEL_MILLISECONDS = 250, QUIET_PULSES = 10 };
enum { CONTROL_D = 4, CONTROL_U = 21, ESCAPE = 27, DELETE = 127 };

// The alternate screen, with no wrapping at the edge, where the mouse wheel sends no arrows.
static const char ENTER_CODES[] = "\033[?1049h\033[?7l\033[?1007s\033[?1007l";
static const char LEAVE_CODES[] = "\033[?1007h\033[?1007r\033[0m\033[?7h\033[?25h\033[?1049l";

static const int SIGNALS[] = {SIGINT,  SIGWINCH, SIGTSTP, SIGCONT, SIGHUP, SIGTERM,
                              SIGQUIT, SIGABRT,  SIGSEGV, SIGBUS,  SIGFPE, SIGILL,
                              SIGALRM, SIGUSR1,  SIGUSR2, SIGXCPU};

// Signal handlers must be able to hand the terminal back as it was found, so its state is here.
static struct termios found_modes;
static struct termios key_modes;
static struct sigaction found_actions[COUNT_OF(SIGNALS)];
static volatile sig_atomic_t taken_over;
static volatile sig_atomic_t needs_redraw;
static volatile sig_atomic_t presses;
static size_t pulses;
static KeyPress read_ahead;
static bool has_read_ahead;
static bool stopped_work; // so that Ctrl-C has been used up

// Handlers call this and the next two, so they use only what is safe there.
static void send_codes(const char *codes) {
    for (size_t left = strlen(codes); left > 0;) {
        ssize_t sent = write(STDOUT_FILENO, codes, left);
        if (sent < 0 && errno != EINTR)
            return;
        left -= sent > 0 ? (size_t)sent : 0;
        codes += sent > 0 ? sent : 0;
    }
}

static void take_over(void) {
    tcsetattr(STDIN_FILENO, TCSANOW, &key_modes);
    if (!taken_over)
        send_codes(ENTER_CODES);
    taken_over = needs_redraw = true;
}

static void hand_back(void) {
    if (!taken_over)
        return;
    taken_over = false;
    send_codes(LEAVE_CODES);
    tcsetattr(STDIN_FILENO, TCSANOW, &found_modes);
}

// Lets the signal do what it usually does. Only a stop comes back.
static void pass_on(int signal_number) {
    struct sigaction ours;
    sigset_t only;
    hand_back();
    sigaction(signal_number, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    sigemptyset(&only);
    sigaddset(&only, signal_number);
    sigprocmask(SIG_UNBLOCK, &only, NULL);
    raise(signal_number);
    sigaction(signal_number, &ours, NULL);
    take_over();
}

static void on_signal(int signal_number) {
    int saved_errno = errno;
    if (signal_number == SIGWINCH)
        needs_redraw = true;
    else if (signal_number == SIGCONT)
        take_over();
    else if (signal_number == SIGINT && presses + 1 < PRESSES_TO_LEAVE)
        presses = presses + 1;
    else
        pass_on(signal_number);
    errno = saved_errno;
}

static bool listen_to_work(const char *things, uint64_t done) {
    (void)things;
    (void)done;
    if (++pulses == QUIET_PULSES)
        send_codes("\r\033[KWorking. Ctrl-C stops.");
    stopped_work = presses > 0;
    return !stopped_work;
}

bool full_screen_enter(void) {
    static bool guards_exit;
    if (tcgetattr(STDIN_FILENO, &found_modes) != 0)
        return false;
    guards_exit = guards_exit || atexit(hand_back) == 0;
    key_modes = found_modes;
    key_modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    key_modes.c_iflag &= ~(tcflag_t)IXON; // a stray Ctrl-S would freeze the class
    key_modes.c_cc[VMIN] = 1;
    key_modes.c_cc[VTIME] = 0;
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
        if (sigaction(SIGNALS[i], NULL, &found_actions[i]) == 0 &&
            found_actions[i].sa_handler != SIG_IGN)
            sigaction(SIGNALS[i], &action, NULL);
    pulse_listen(listen_to_work);
    fflush(stdout);
    take_over();
    return true;
}

void full_screen_leave(void) {
    if (!taken_over)
        return;
    hand_back();
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
        sigaction(SIGNALS[i], &found_actions[i], NULL);
    interrupt_catch();
}

size_t full_screen_rows(void) {
    needs_redraw = false; // what is drawn next is for this size
    return console_rows();
}

// Each row is overwritten in place, which does not flicker as clearing the screen would.
void full_screen_draw(const StringList *lines, const char *last) {
    Text codes = {.arena = arena_new()};
    text_add(&codes, "\033[?25l\033[H");
    for (size_t i = 0; i < lines->count; i++)
        text_format(&codes, "%s\033[K\r\n", lines->items[i]);
    text_format(&codes, "%s\033[J\033[?25h", last);
    send_codes(text_string(&codes));
    arena_free(codes.arena);
}

void full_screen_draw_last(const char *last) {
    send_codes("\r");
    send_codes(last);
    send_codes("\033[K");
}

static bool is_signalled(void) {
    return needs_redraw || presses > 0;
}

// One byte at a time, so that keys typed ahead are left for whoever reads next.
static char next_byte_within(int milliseconds) {
    char byte = '\0';
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, milliseconds) <= 0 || read(STDIN_FILENO, &byte, 1) != 1)
        return '\0';
    return byte;
}

// The whole sequence is read even when it means nothing here, so none of it is taken for typing.
static KeyKind read_sequence(void) {
    char opener = next_byte_within(ESCAPE_MILLISECONDS);
    if (opener != '[' && opener != 'O')
        return KEY_CANCEL;
    char first = next_byte_within(ESCAPE_MILLISECONDS);
    char last = first;
    if (first == '[') // the Linux console's function keys
        next_byte_within(ESCAPE_MILLISECONDS);
    while (last >= ' ' && last < '@')
        last = next_byte_within(ESCAPE_MILLISECONDS);
    if (last == 'A' || last == 'B')
        return last == 'A' ? KEY_UP : KEY_DOWN;
    if (last == 'C' || (first == '6' && last == '~'))
        return KEY_FORWARD;
    if (last == 'D' || (first == '5' && last == '~'))
        return KEY_BACK;
    return KEY_REDRAW;
}

static KeyKind kind_of(char byte) {
    switch (byte) {
    case '\r':
    case '\n': return KEY_ENTER;
    case '\b':
    case DELETE: return KEY_ERASE;
    case CONTROL_U: return KEY_CANCEL;
    case CONTROL_D: return KEY_END_OF_FILE;
    case ESCAPE: return read_sequence();
    default: return (unsigned char)byte < ' ' ? KEY_REDRAW : KEY_BYTE;
    }
}

static bool is_upright_arrow(KeyKind kind) {
    return kind == KEY_UP || kind == KEY_DOWN;
}

// Some terminals turn the mouse wheel into up and down arrows whatever we ask. They come faster
// than a finger's, and are all dropped.
static KeyKind unless_wheel(KeyKind arrow) {
    for (int wait = ESCAPE_MILLISECONDS;; wait = WHEEL_MILLISECONDS) {
        const char byte = next_byte_within(wait);
        if (!byte)
            return arrow;
        read_ahead = (KeyPress){kind_of(byte), byte};
        has_read_ahead = !is_upright_arrow(read_ahead.kind);
        if (has_read_ahead)
            return arrow;
        arrow = KEY_REDRAW;
    }
}

KeyPress full_screen_key(void) {
    if (has_read_ahead) {
        has_read_ahead = false;
        return read_ahead;
    }
    if (stopped_work)
        presses = 0;
    stopped_work = false;
    bool ready = interrupt_wait_for_key(is_signalled);
    pulses = 0;
    if (presses > 0) {
        presses = 0;
        return (KeyPress){.kind = KEY_INTERRUPT};
    }
    if (!ready)
        return (KeyPress){.kind = KEY_REDRAW};
    char byte = '\0';
    if (read(STDIN_FILENO, &byte, 1) != 1)
        return (KeyPress){.kind = KEY_HANG_UP};
    const KeyKind kind = kind_of(byte);
    return (KeyPress){is_upright_arrow(kind) ? unless_wheel(kind) : kind, byte};
}
