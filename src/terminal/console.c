#include "terminal/console.h"

#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/text.h"
#include "terminal/full_screen.h"
#include "terminal/interrupt.h"

enum { USUAL_WIDTH = 80, USUAL_ROWS = 24, NARROWEST = 20, WIDEST = 1000 };

// What is known of the process's one terminal.
static struct {
    bool interactive;
    bool unicode;
    App *app;
    int write_failure; // the errno of the first write that failed
} console;

static void note_failure(void) {
    if (!console.write_failure)
        console.write_failure = errno ? errno : EPIPE;
}

static bool is_plain(void) {
    return console.app && app_is_plain(console.app);
}

bool console_is_interactive(void) {
    return console.interactive;
}

bool console_can_redraw(void) {
    const char *terminal = getenv("TERM");
    return !is_plain() && terminal && *terminal && !same_text(terminal, "dumb");
}

bool console_is_closed(void) {
    return console.write_failure != 0;
}

size_t console_rows(void) {
    struct winsize size = {0};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row ? size.ws_row : USUAL_ROWS;
}

static size_t width_of(int descriptor) {
    struct winsize size = {0};
    const char *asked = getenv("COLUMNS");
    int64_t width = asked ? strtoll(asked, NULL, 10) : 0;
    if (ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col)
        width = size.ws_col;
    if (width <= 0)
        return USUAL_WIDTH;
    return width < NARROWEST ? NARROWEST : width > WIDEST ? WIDEST : (size_t)width;
}

static TerminalStyle style_of(int descriptor) {
    const char *no_colour = getenv("NO_COLOR");
    return (TerminalStyle){
        .width = width_of(descriptor),
        .colour = isatty(descriptor) && console_can_redraw() && !(no_colour && *no_colour),
        .unicode = console.unicode && !is_plain(),
        .spoken = is_plain(),
        .any_script = console.unicode,
    };
}

TerminalStyle console_style(void) {
    return style_of(STDOUT_FILENO);
}

void console_write(const char *text) {
    full_screen_leave();
    progress_clear();
    if (fputs(text, stdout) == EOF)
        note_failure();
}

static bool write_text(void *state, const char *text) {
    (void)state;
    console_write(text);
    return !console_is_closed();
}

static void show(void *state, const View *view) {
    (void)state;
    Arena *arena = arena_new();
    const TerminalStyle style = console_style();
    console_write(terminal_render(arena, view, &style));
    if (fflush(stdout) != 0)
        note_failure();
    arena_free(arena);
}

static void remark(void *state, const View *view) {
    (void)state;
    TerminalStyle style = style_of(STDERR_FILENO);
    // Editors and scripts expect "file:line:column: cause" on one line.
    if (view->blocks.count == 1 && view->blocks.items[0].kind == BLOCK_ERROR &&
        !isatty(STDERR_FILENO))
        style.width = sizeof(Error);
    full_screen_leave();
    progress_clear();
    fflush(stdout);
    fputs(terminal_render(view->arena, view, &style), stderr);
}

static Surface surface(void *state) {
    (void)state;
    return (Surface){console_style(), console.interactive ? console_rows() : 0,
                     !isatty(STDOUT_FILENO), !isatty(STDIN_FILENO)};
}

App *console_open(void) {
    setlocale(LC_CTYPE, "");
    console.unicode = same_text(nl_langinfo(CODESET), "UTF-8");
    console.interactive = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    // A closed pipe or a file past its quota is then an error that we can see, not a signal.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    interrupt_catch();
    console.app = app_new((FrontEnd){NULL, show, remark, write_text, surface});
    return console.app;
}

ExitCode console_close(void) {
    const ExitCode code = app_exit_code(console.app);
    app_free(console.app);
    console.app = NULL;
    progress_clear();
    if (fflush(stdout) != 0 || ferror(stdout))
        note_failure();
    // A reader such as `head` has simply had enough.
    if (!console.write_failure || console.write_failure == EPIPE)
        return code;
    Error error;
    error_set(&error, "The output could not be written: %s.", strerror(console.write_failure));
    View view = {.arena = arena_new()};
    view_error(&view, &error);
    remark(NULL, &view);
    arena_free(view.arena);
    return EXIT_BAD_INPUT;
}
