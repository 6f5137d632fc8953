// oddly present: a lesson on a projector. Without a terminal that can be redrawn, each screen is
// printed in turn.
#include <ctype.h>
#include <string.h>

#include "base/arithmetic.h"
#include "base/unicode.h"
#include "course/classroom/room.h"
#include "terminal/commands.h"
#include "terminal/console.h"
#include "terminal/full_screen.h"
#include "terminal/repl.h"
#include "terminal/workbench.h"
#include "view/fit.h"

typedef struct {
    char bytes[1000];
    size_t length;
    bool interrupted; // the last key was Ctrl-C on an empty line
} Typing;

static void step_out(Call *call, const Room *room) {
    const Game *game = room_game(room);
    Error error;
    const Setup *setup = room_setup(room);
    if (game && !(setup ? workbench_open_like(call->bench, setup, &error)
                        : workbench_open(call->bench, game->path, &error)))
        console_report(&error);
    console_say(TONE_TITLE,
                "What if? Try `play`, `solve`, `table`, `rule` or any claim. Type `back` "
                "to return to the class.");
    repl_visit(call);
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

static RoomWish take_key(Room *room, Typing *typing, KeyPress key) {
    bool empty = typing->length == 0;
    bool interrupted = typing->interrupted;
    RoomWish wish = ROOM_STAY;
    typing->interrupted = key.kind == KEY_INTERRUPT && empty;
    switch (key.kind) {
    case KEY_BYTE:
        if (key.byte == ' ' && (empty || is_stray(typing))) {
            set_typing(typing, 0);
            room_forward(room);
        } else if (typing->length + 1 < sizeof typing->bytes) {
            typing->bytes[typing->length] = key.byte;
            set_typing(typing, typing->length + 1);
        }
        return ROOM_STAY;
    case KEY_ERASE: erase_character(typing); return ROOM_STAY;
    case KEY_REDRAW: return ROOM_STAY;
    case KEY_END_OF_FILE: return empty ? ROOM_LEAVE : ROOM_STAY;
    case KEY_HANG_UP: return ROOM_LEAVE;
    case KEY_ENTER: wish = room_take(room, typing->bytes); break;
    case KEY_FORWARD: room_forward(room); break;
    case KEY_BACK: room_back(room); break;
    case KEY_CANCEL: break;
    case KEY_INTERRUPT:
        wish = interrupted ? ROOM_LEAVE : ROOM_STAY;
        if (empty)
            room_notify(room, "To leave, type `quit` or press Ctrl-C again.");
        break;
    }
    set_typing(typing, 0);
    return wish;
}

// The prompt and as much of the end of the line as fits.
static const char *bottom_row(Arena *arena, const Room *room, const Typing *typing) {
    TerminalStyle style = console_style();
    const char *row = arena_format(arena, "%*s%s%s", (int)canvas_new(arena, &style, 0).text_left,
                                   "", room_prompt(room, arena), typing->bytes);
    row = unicode_printable(arena, row, !style.unicode);
    return row + fit_prefix(row, size_less(unicode_width(row) + 2, style.width));
}

static void draw(Room *room, const Typing *typing, bool whole) {
    Arena *arena = arena_new();
    if (whole) {
        size_t rows = full_screen_rows();
        room_resize(room, (Display){console_style(), rows});
        StringList screen = room_screen(room, arena);
        full_screen_draw(&screen, bottom_row(arena, room, typing));
    } else {
        full_screen_draw_last(bottom_row(arena, room, typing));
    }
    arena_free(arena);
}

static RoomWish present_full_screen(Room *room) {
    Typing typing = {0};
    RoomWish wish = ROOM_STAY;
    for (KeyPress key = {.kind = KEY_REDRAW}; wish == ROOM_STAY;
         wish = take_key(room, &typing, key)) {
        draw(room, &typing, typing.length == 0 || key.kind == KEY_REDRAW);
        key = full_screen_key();
    }
    return wish;
}

static RoomWish present_in_turn(Room *room) {
    Arena *arena = arena_new();
    RoomWish wish = ROOM_STAY;
    for (; wish == ROOM_STAY; arena_clear(arena)) {
        room_resize(room, (Display){console_style(), 0});
        StringList screen = room_screen(room, arena);
        console_write(arena_format(arena, "%s\n", text_join(arena, &screen, "\n")));
        const char *line = console_read(arena, room_prompt(room, arena));
        wish = line ? room_take(room, line) : ROOM_LEAVE;
        console_write(wish == ROOM_STAY ? "\n" : "");
    }
    arena_free(arena);
    return wish;
}

static RoomWish present(Room *room) {
    if (!console_is_interactive() || !console_can_redraw() || !full_screen_enter())
        return present_in_turn(room);
    RoomWish wish = present_full_screen(room);
    full_screen_leave();
    return wish;
}

static ExitCode run(Call *call) {
    if (call->words.count != 1)
        return console_refuse("Name one lesson, as in `present difference`. `lessons` lists them.");
    Error error;
    const Lesson *lesson = lesson_open(call->arena, call->words.items[0], &error);
    if (!lesson)
        return console_report(&error);
    Room *room = room_open(lesson, call->seed, (Display){console_style(), 0});
    while (present(room) == ROOM_STEP_OUT)
        step_out(call, room);
    room_free(room);
    return EXIT_DONE;
}

const Command COMMAND_PRESENT = {
    .name = "present",
    .arguments = "ID-OR-FILE",
    .summary = "run a lesson for a room, on a projector",
    .example = "present difference",
    .takes = TAKES_LESSON,
    .run = run,
};
