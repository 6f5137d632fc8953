#include "view/projector/big_digits.h"

#include <string.h>

enum { DOTS_ACROSS = 3, DOTS_DOWN = 5 };

static const char CHARACTERS[] = "0123456789-.";

// clang-format off
static const char *const FONT[DOTS_DOWN] = {
    "### .#. ### ### #.# ### ### ### ### ### ... ...",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ... ...",
    "#.# .#. ### ### ### ### ### ..# ### ### ### ...",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# ... ...",
    "### ### ### ### ..# ### ### ..# ### ### ... .#.",
};
// clang-format on

static size_t space_between(size_t size) {
    return (size + 1) / 2;
}

size_t big_width(const char *text, size_t size) {
    size_t length = strlen(text);
    return 2 * size + length * DOTS_ACROSS * size +
           (length > 0 ? length - 1 : 0) * space_between(size);
}

// In half rows. ASCII has no half blocks.
static size_t dot_height(const Pen *pen, size_t size) {
    return pen->style.unicode ? size : size + size % 2;
}

size_t big_height(const Pen *pen, size_t size) {
    return (DOTS_DOWN * dot_height(pen, size) + 1) / 2;
}

static bool has_dot(char character, size_t across, size_t down) {
    const char *known = strchr(CHARACTERS, character);
    return known && down < DOTS_DOWN &&
           FONT[down][(size_t)(known - CHARACTERS) * (DOTS_ACROSS + 1) + across] == '#';
}

void big_put_row(Pen *pen, Ink ink, const char *text, size_t size, size_t row, bool crossed_out) {
    bool struck = crossed_out && row == (big_height(pen, size) - 1) / 2;
    const char *empty = struck ? pen_pick(pen, "━", "-") : " ";
    // There is no shaded half block, so only even sizes can be shaded.
    const char *full = crossed_out && size % 2 == 0 ? "▒" : "█";
    const char *pieces[] = {empty, "▀", "▄", pen_pick(pen, full, crossed_out ? "x" : "#")};
    size_t height = dot_height(pen, size);
    Text line = {.arena = pen->scratch};
    for (const char *at = text; *at; at++) {
        text_repeat(&line, empty, at > text ? space_between(size) : size);
        for (size_t across = 0; across < DOTS_ACROSS; across++) {
            int upper = has_dot(*at, across, 2 * row / height);
            int lower = has_dot(*at, across, (2 * row + 1) / height);
            text_repeat(&line, pieces[upper + 2 * lower], size);
        }
    }
    text_repeat(&line, empty, size);
    size_t end = pen->column + big_width(text, size);
    while (line.length > 0 && line.bytes[line.length - 1] == ' ')
        line.bytes[--line.length] = '\0';
    pen_put(pen, ink, text_string(&line));
    pen_go_to(pen, end);
}
