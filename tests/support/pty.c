#include "support/run.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "base/text.h"
#include "support/process.h"

// Only a hang lasts this long.
enum { POLL_MILLISECONDS = 20, PATIENCE_POLLS = 3000 };

struct Pty {
    int keyboard;
    int screen; // kept open, so that its modes can be read after the program has gone
    pid_t child;
    struct termios modes_before;
    Text raw;
    size_t seen; // of the readable text
};

void pty_resize(Pty *pty, int columns, int rows) {
    const struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    assert_int_equal(ioctl(pty->screen, TIOCSWINSZ, &size), 0);
}

Pty *pty_start(int columns, int rows, const char *const *arguments) {
    const char *const *command = oddly_command(arguments);
    Pty *pty = ARENA_NEW(test_arena(), Pty);
    pty->raw = (Text){.arena = test_arena()};
    pty->keyboard = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_true(pty->keyboard >= 0 && grantpt(pty->keyboard) == 0 && unlockpt(pty->keyboard) == 0);
    pty->screen = open(ptsname(pty->keyboard), O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_int_equal(tcgetattr(pty->screen, &pty->modes_before), 0);
    pty_resize(pty, columns, rows);
    pty->child = fork();
    assert_true(pty->child >= 0);
    if (pty->child == 0) {
        setsid();
        ioctl(pty->screen, TIOCSCTTY, 0);
        for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
            dup2(pty->screen, descriptor);
        // A runner in the background would pass these on as ignored.
        signal(SIGINT, SIG_DFL);
        signal(SIGQUIT, SIG_DFL);
        signal(SIGHUP, SIG_DFL);
        become(command, PATIENCE_SECONDS);
    }
    return pty;
}

static bool read_some(Pty *pty, int milliseconds) {
    struct pollfd waiting = {.fd = pty->keyboard, .events = POLLIN};
    char block[16384];
    const ssize_t length =
        poll(&waiting, 1, milliseconds) > 0 ? read(pty->keyboard, block, sizeof block) : 0;
    for (ssize_t i = 0; i < length; i++)
        if (block[i])
            text_add_char(&pty->raw, block[i]);
    return length > 0;
}

void pty_type(Pty *pty, const char *keys) {
    enum { KEYS_AT_ONCE = 256 };
    while (*keys) {
        const ssize_t written = write(pty->keyboard, keys, strnlen(keys, KEYS_AT_ONCE));
        assert_true(written > 0);
        keys += written;
        while (read_some(pty, 0)) {
        }
    }
}

// Drops escape codes. A cursor movement and any run of white space become one space.
static const char *readable(Arena *arena, const char *raw) {
    Text text = {.arena = arena};
    for (const char *at = raw; *at; at++) {
        bool space = strchr(" \t\r\n", *at) != NULL;
        if (*at == '\033') {
            at += at[1] == '[' ? 2 + strspn(at + 2, "0123456789;?") : at[1] == '(' && at[2] ? 2 : 1;
            if (!*at)
                break;
            if (!strchr("HCG", *at))
                continue;
            space = true;
        }
        if (!space)
            text_add_char(&text, *at);
        else if (!text.length || text.bytes[text.length - 1] != ' ')
            text_add_char(&text, ' ');
    }
    return text_string(&text);
}

const char *pty_expect(Pty *pty, const char *text) {
    const char *wanted = text_trim(test_arena(), readable(test_arena(), text));
    Arena *scrap = arena_new();
    const char *found = NULL;
    for (int quiet = 0; !found && quiet < PATIENCE_POLLS;) {
        arena_clear(scrap);
        const char *unseen = readable(scrap, text_string(&pty->raw)) + pty->seen;
        const char *match = strstr(unseen, wanted);
        if (match)
            found = arena_slice(test_arena(), unseen, (size_t)(match - unseen) + strlen(wanted));
        while (!found && quiet < PATIENCE_POLLS && !read_some(pty, POLL_MILLISECONDS))
            quiet++;
    }
    arena_free(scrap);
    if (!found) {
        kill(pty->child, SIGKILL);
        fprintf(stderr, "%s\n", readable(test_arena(), text_string(&pty->raw)) + pty->seen);
        fail_msg("\"%s\" never came", text);
        return "";
    }
    pty->seen += strlen(found);
    return found;
}

const char *pty_raw_output(const Pty *pty) {
    return text_string(&pty->raw);
}

void pty_signal(Pty *pty, int signal_number) {
    assert_int_equal(kill(pty->child, signal_number), 0);
}

int pty_finish(Pty *pty) {
    int status = 0;
    for (int quiet = 0; waitpid(pty->child, &status, WNOHANG) == 0;)
        if (!read_some(pty, POLL_MILLISECONDS) && ++quiet == PATIENCE_POLLS)
            kill(pty->child, SIGKILL);
    while (read_some(pty, POLL_MILLISECONDS)) {
    }
    return exit_code_of(status);
}

bool pty_restored(const Pty *pty) {
    struct termios modes;
    return tcgetattr(pty->screen, &modes) == 0 && modes.c_lflag == pty->modes_before.c_lflag &&
           modes.c_iflag == pty->modes_before.c_iflag && modes.c_oflag == pty->modes_before.c_oflag;
}
