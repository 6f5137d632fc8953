// The output half of console.h.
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
#include "terminal/interrupt.h"

enum { USUAL_WIDTH = 80, USUAL_ROWS = 24, NARROWEST = 20, WIDEST = 1000 };

// What is known of the process's one terminal.
static struct {
    bool interactive;
    bool unicode;
    bool plain;
    int write_failure; // the errno of the first write that failed
} console;

void console_open(void) {
    setlocale(LC_CTYPE, "");
    console.unicode = same_text(nl_langinfo(CODESET), "UTF-8");
    console.interactive = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    // A closed pipe or a file past its quota is then an error that we can see, not a signal.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    interrupt_catch();
}

static void note_failure(void) {
    if (!console.write_failure)
        console.write_failure = errno ? errno : EPIPE;
}

ExitCode console_finish_output(ExitCode code) {
    progress_clear();
    if (fflush(stdout) != 0 || ferror(stdout))
        note_failure();
    // A reader such as `head` has simply had enough.
    if (!console.write_failure || console.write_failure == EPIPE)
        return code;
    const char *cause = strerror(console.write_failure);
    console.write_failure = 0;
    clearerr(stdout);
    return console_refuse("The output could not be written: %s.", cause);
}

void console_set_plain(bool plain) {
    console.plain = plain;
}

bool console_is_interactive(void) {
    return console.interactive;
}

bool console_can_redraw(void) {
    const char *terminal = getenv("TERM");
    return !console.plain && terminal && *terminal && !same_text(terminal, "dumb");
}

bool console_is_closed(void) {
    return console.write_failure != 0;
}

bool console_is_redirected(void) {
    return !isatty(STDOUT_FILENO);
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
        .unicode = console.unicode && !console.plain,
        .spoken = console.plain,
        .any_script = console.unicode,
    };
}

TerminalStyle console_style(void) {
    return style_of(STDOUT_FILENO);
}

void console_write(const char *text) {
    progress_clear();
    if (fputs(text, stdout) == EOF)
        note_failure();
}

static void show_blocks(const View *view, size_t from, size_t to) {
    if (from == to)
        return;
    Arena *arena = arena_new();
    const View part = {.arena = arena,
                       .blocks = {.items = view->blocks.items + from, .count = to - from}};
    const TerminalStyle style = console_style();
    console_write(terminal_render(arena, &part, &style));
    if (fflush(stdout) != 0)
        note_failure();
    arena_free(arena);
}

void console_show(const View *view) {
    size_t shown = 0;
    for (size_t i = 0; console.interactive && i < view->blocks.count; i++) {
        if (view->blocks.items[i].kind != BLOCK_PAUSE)
            continue;
        show_blocks(view, shown, i);
        shown = i + 1;
        if (!console_pause())
            return;
    }
    show_blocks(view, shown, view->blocks.count);
}

void console_say(Tone tone, const char *format, ...) {
    View view = {.arena = arena_new()};
    va_list values;
    va_start(values, format);
    view_say(&view, tone, "%s", arena_vformat(view.arena, format, values));
    va_end(values);
    console_show(&view);
    arena_free(view.arena);
}

static void show_on_standard_error(const View *view, TerminalStyle style) {
    progress_clear();
    fflush(stdout);
    fputs(terminal_render(view->arena, view, &style), stderr);
}

void console_remark(const View *view) {
    show_on_standard_error(view, style_of(STDERR_FILENO));
}

ExitCode console_report(const Error *error) {
    View view = {.arena = arena_new()};
    view_error(&view, error);
    TerminalStyle style = style_of(STDERR_FILENO);
    // Editors and scripts expect "file:line:column: cause" on one line.
    if (!isatty(STDERR_FILENO))
        style.width = sizeof *error;
    show_on_standard_error(&view, style);
    arena_free(view.arena);
    return EXIT_BAD_INPUT;
}

ExitCode console_refuse(const char *format, ...) {
    Arena *arena = arena_new();
    va_list values;
    va_start(values, format);
    Error error;
    error_set(&error, "%s", arena_vformat(arena, format, values));
    va_end(values);
    arena_free(arena);
    return console_report(&error);
}
