#include "terminal/projector.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "base/unicode.h"
#include "terminal/console.h"
#include "terminal/full_screen.h"
#include "terminal/input.h"
#include "view/fit.h"
#include "view/projector/canvas.h"

typedef struct {
    char bytes[1000];
    size_t length;
    bool interrupted; // the last key was Ctrl-C on an empty line
} Typing;

static bool wants_screen(const App *app, Arena *arena) {
    return app_is_waiting(app) && app_prompt(app, arena).kind == PROMPT_SCREEN;
}

static void set_typing(Typing *typing, size_t length) {
    typing->length = length;
    typing->bytes[length] = '\0';
}

static void erase_character(Typing *typing) {
    size_t length = size_less(typing->length, 1);
    while (length > 0 && (typing->bytes[length] & 0xc0) == 0x80)
        length--;
    set_typing(typing, length);
}

// A stray key, or a clicker's button for a blank screen, must not turn the space bar into typing
// for good. No command is such a key and then two spaces.
static bool is_stray(const Typing *typing) {
    size_t keys = size_max(strspn(typing->bytes, "bB."), !isdigit((unsigned char)typing->bytes[0]));
    return keys + 1 == typing->length && typing->bytes[keys] == ' ';
}

static void press(App *app, ActionKind kind) {
    app_take(app, (Action){.kind = kind});
}

static void take_key(App *app, Arena *arena, Typing *typing, KeyPress key) {
    const bool empty = typing->length == 0;
    const bool interrupted = typing->interrupted;
    typing->interrupted = key.kind == KEY_INTERRUPT && empty;
    switch (key.kind) {
    case KEY_BYTE:
        if (key.byte == ' ' && (empty || is_stray(typing))) {
            press(app, ACTION_FORWARD);
            break;
        }
        if (key.byte == '.' && empty) // a clicker's key for a blank screen
            return;
        if (typing->length + 1 < sizeof typing->bytes) {
            typing->bytes[typing->length] = key.byte;
            set_typing(typing, typing->length + 1);
        }
        return;
    case KEY_ERASE: erase_character(typing); return;
    case KEY_REDRAW: return;
    case KEY_END_OF_FILE:
        if (empty)
            press(app, ACTION_END);
        return;
    case KEY_HANG_UP: press(app, ACTION_END); break;
    case KEY_ENTER:
        app_take(app, (Action){ACTION_LINE, unicode_printable(arena, typing->bytes, false)});
        break;
    case KEY_DOWN:
    case KEY_FORWARD: press(app, ACTION_FORWARD); break;
    case KEY_UP:
    case KEY_BACK: press(app, ACTION_BACK); break;
    case KEY_CANCEL: break;
    case KEY_INTERRUPT:
        if (empty)
            press(app, interrupted ? ACTION_END : ACTION_INTERRUPT);
        break;
    }
    set_typing(typing, 0);
}

// The prompt and as much of the end of the line as fits.
static const char *bottom_row(const App *app, Arena *arena, const Typing *typing) {
    TerminalStyle style = console_style();
    const char *row = arena_format(arena, "%*s%s%s", (int)canvas_new(arena, &style, 0).text_left,
                                   "", app_prompt(app, arena).text, typing->bytes);
    row = unicode_printable(arena, row, !style.unicode);
    return row + fit_prefix(row, size_less(unicode_width(row) + 2, style.width));
}

static void run_full_screen(App *app, Arena *arena) {
    Typing typing = {0};
    for (KeyPress key = {.kind = KEY_REDRAW}; wants_screen(app, arena); arena_clear(arena)) {
        if (typing.length == 0 || key.kind == KEY_REDRAW) {
            const StringList screen = app_screen(app, arena, full_screen_rows());
            full_screen_draw(&screen, bottom_row(app, arena, &typing));
        } else {
            full_screen_draw_last(bottom_row(app, arena, &typing));
        }
        key = full_screen_key();
        take_key(app, arena, &typing, key);
    }
    full_screen_leave();
}

static void run_in_turn(App *app, Arena *arena) {
    for (const char *between = ""; wants_screen(app, arena); between = "\n") {
        arena_clear(arena);
        const StringList screen = app_screen(app, arena, 0);
        console_write(arena_format(arena, "%s%s\n", between, text_join(arena, &screen, "\n")));
        app_take(app, input_read(app, arena));
    }
}

void projector_run(App *app) {
    Arena *arena = arena_new();
    if (console_is_interactive() && console_can_redraw() && full_screen_enter())
        run_full_screen(app, arena);
    else
        run_in_turn(app, arena);
    arena_free(arena);
}
