#include "view/pen.h"

#include <string.h>

#include "base/arithmetic.h"
#include "base/unicode.h"
#include "view/fit.h"

// Yellow, blue, black and white each vanish on some screens, so none is used.
static const char *const CODES[] = {
    [INK_PLAIN] = NULL,
    [INK_STRONG] = "1",
    [INK_FAINT] = "2",
    [INK_GOOD] = "32",
    [INK_BAD] = "31",
    [INK_HINT] = "35",
    [INK_CODE] = "1;36",
    [INK_NEW] = "1;4",
    [INK_FIRST] = "35",
    [INK_SECOND] = "36",
    // These set the ground too, so they show on any screen.
    [INK_TILE] = "7",
    "7;35",
    "7;36",
    "7;32",
    [INK_TINT] = "97;100",
    "97;41",
    "97;44",
    "30;42",
    "30;43",
    "97;45",
    "30;46",
};

Ink ink_of_tone(Tone tone) {
    static const Ink inks[] = {
        [TONE_PLAIN] = INK_PLAIN, [TONE_TITLE] = INK_STRONG, [TONE_QUESTION] = INK_STRONG,
        [TONE_GOOD] = INK_GOOD,   [TONE_BAD] = INK_BAD,      [TONE_HINT] = INK_HINT,
        [TONE_QUIET] = INK_FAINT,
    };
    return inks[tone];
}

Ink ink_of_parity(Parity parity) {
    if (parity == PARITY_NONE)
        return INK_PLAIN;
    return parity == PARITY_ODD ? INK_FIRST : INK_SECOND;
}

Ink ink_of_player(int player) {
    if (player < 0)
        return INK_PLAIN;
    return player == 0 ? INK_FIRST : INK_SECOND;
}

const char *pen_clean(const Pen *pen, const char *text) {
    if (!text)
        return "";
    const char *at = text;
    while (*at >= ' ' && *at <= '~')
        at++;
    if (!*at)
        return text;
    bool ascii = !pen->style.unicode && !pen->style.any_script;
    char *clean = arena_string(pen->scratch, unicode_printable(pen->scratch, text, ascii));
    for (char *end = strchr(clean, '\n'); end; end = strchr(end, '\n'))
        *end = ' ';
    return clean;
}

const char *pen_fit(const Pen *pen, const char *text, size_t width) {
    return fit_shorten(pen->scratch, pen_clean(pen, text), width, pen->style.unicode);
}

const char *pen_pick(const Pen *pen, const char *unicode, const char *ascii) {
    return pen->style.unicode ? unicode : ascii;
}

void pen_put(Pen *pen, Ink ink, const char *text) {
    if (!*text)
        return;
    text_repeat(&pen->text, " ", pen->column - pen->written);
    if (pen->style.colour && CODES[ink])
        text_format(&pen->text, "\033[%sm%s\033[0m", CODES[ink], text);
    else
        text_add(&pen->text, text);
    pen->column += unicode_width(text);
    pen->written = pen->column;
}

void pen_put_right(Pen *pen, Ink ink, const char *text, size_t end) {
    pen_go_to(pen, size_less(end, unicode_width(text)));
    pen_put(pen, ink, text);
}

void pen_repeat(Pen *pen, Ink ink, const char *piece, size_t times) {
    Text run = {.arena = pen->scratch};
    text_repeat(&run, piece, times);
    pen_put(pen, ink, text_string(&run));
}

void pen_skip(Pen *pen, size_t spaces) {
    pen->column += spaces;
}

void pen_go_to(Pen *pen, size_t column) {
    pen->column = size_max(pen->column, column);
}

void pen_end_line(Pen *pen) {
    text_add_char(&pen->text, '\n');
    pen->column = pen->written = 0;
}

static bool ticks_are_paired(const char *line) {
    bool paired = true;
    for (; *line; line++)
        paired ^= *line == '`';
    return paired;
}

// The backticks stay, so that colour is not the only sign of what can be typed.
static void put_with_code(Pen *pen, Ink ink, const char *line, bool *in_ticks) {
    while (*line) {
        size_t length = strcspn(line, "`");
        pen_put(pen, *in_ticks ? INK_CODE : ink, arena_slice(pen->scratch, line, length));
        line += length;
        if (*line) {
            pen_put(pen, INK_FAINT, "`");
            *in_ticks = !*in_ticks;
            line++;
        }
    }
}

void pen_wrap(Pen *pen, Ink ink, const char *line, size_t indent, size_t end) {
    size_t room = size_less(end, pen->column);
    StringList lines = fit_wrap(pen->scratch, line, room, size_less(indent, pen->column));
    bool colour_code = pen->style.colour && ticks_are_paired(line);
    bool in_ticks = false;
    for (size_t i = 0; i < lines.count; i++) {
        if (i > 0)
            pen_go_to(pen, indent);
        if (colour_code)
            put_with_code(pen, ink, lines.items[i], &in_ticks);
        else
            pen_put(pen, ink, lines.items[i]);
        pen_end_line(pen);
    }
}
