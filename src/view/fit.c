#include "view/fit.h"

#include <string.h>

#include "base/arithmetic.h"
#include "base/text.h"
#include "base/unicode.h"

const char *ellipsis(bool unicode) {
    return unicode ? "…" : "...";
}

// Returns the first character's length in bytes.
static size_t measure_character(const char *text, size_t *width) {
    *width = 1;
    if ((unsigned char)*text < 0x80)
        return 1;
    int32_t character = 0;
    char alone[8] = {0};
    size_t length = unicode_next(text, &character);
    memcpy(alone, text, length);
    *width = unicode_width(alone);
    return length;
}

size_t fit_prefix(const char *text, size_t width) {
    size_t at = 0;
    while (text[at]) {
        size_t columns = 0;
        size_t length = measure_character(text + at, &columns);
        if (columns > width)
            break;
        width -= columns;
        at += length;
    }
    return at;
}

static bool is_sign(char character) {
    return character && strchr("+-*/=<>^", character);
}

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

// Whether the space at `at`, which is not the first byte, stands inside a formula or a board.
static bool joins_formula(const char *text, size_t at) {
    char before = text[at - 1];
    char after = text[at + 1];
    return is_sign(before) || (is_sign(after) && (text[at + 2] == ' ' || text[at + 2] == '=')) ||
           (is_digit(before) && is_digit(after));
}

// Where the first line of `text` ends.
static size_t line_end(const char *text, size_t width, bool in_ticks) {
    size_t most = fit_prefix(text, width);
    if (!text[most])
        return most;
    size_t any = 0;
    size_t good = 0;
    for (size_t at = 0; at <= most; at++) {
        in_ticks ^= text[at] == '`';
        if (at == 0 || text[at] != ' ' || text[at - 1] == ' ')
            continue;
        any = at;
        if (!in_ticks && !joins_formula(text, at))
            good = at;
    }
    if (good > most / 2)
        return good;
    if (any)
        return any;
    size_t columns = 0;
    return most ? most : measure_character(text, &columns);
}

StringList fit_wrap(Arena *arena, const char *line, size_t width, size_t hang) {
    StringList lines = {0};
    bool in_ticks = false;
    do {
        size_t end = line_end(line, lines.count ? size_less(width, hang) : width, in_ticks);
        size_t length = end;
        while (length > 0 && line[length - 1] == ' ')
            length--;
        LIST_PUSH(arena, &lines, arena_slice(arena, line, length));
        for (size_t at = 0; at < end; at++)
            in_ticks ^= line[at] == '`';
        line += end + strspn(line + end, " ");
    } while (*line);
    return lines;
}

// The end of the text that fills at most `width` columns.
static const char *suffix(const char *text, size_t width) {
    for (size_t left = unicode_width(text); *text && left > width;) {
        size_t columns = 0;
        text += measure_character(text, &columns);
        left = size_less(left, columns);
    }
    return text;
}

const char *fit_shorten(Arena *arena, const char *text, size_t width, bool unicode) {
    enum { FEWEST_DIGITS = 7, MOST_DIGITS = 24 };
    if (!text[fit_prefix(text, width)])
        return text;
    const char *dots = ellipsis(unicode);
    if (width <= unicode_width(dots))
        return arena_slice(arena, dots, fit_prefix(dots, width));
    size_t room = width - unicode_width(dots);
    const char *size = "";
    if (is_whole_number(text)) {
        const char *digits = arena_format(arena, " (%zu digits)", strlen(text) - (*text == '-'));
        if (room >= strlen(digits) + FEWEST_DIGITS) {
            size = digits;
            room = size_min(room - strlen(digits), MOST_DIGITS);
        }
    }
    return arena_format(arena, "%.*s%s%s%s", (int)fit_prefix(text, room - room / 2), text, dots,
                        suffix(text, room / 2), size);
}

size_t entries_on_board(const PlayRow *row) {
    size_t count = 0;
    for (size_t i = 0; i < row->cells.count; i++)
        count += row->cells.items[i].mark != MARK_TAKEN;
    return count;
}

typedef struct {
    const BoardFit *fit;
    LIST(const BoardCell *) cells;
    bool *kept;
    size_t used; // by the kept cells and the runs left out, each with a gap after it
    bool any_kept;
} Choice;

// The first cell is kept whatever its size, so that a board never shows as nothing.
static bool try_keep(Choice *choice, size_t at) {
    if (at >= choice->cells.count || choice->kept[at])
        return false;
    const BoardFit *fit = choice->fit;
    size_t runs = 0; // that its own run becomes
    runs += at > 0 && !choice->kept[at - 1];
    runs += at + 1 < choice->cells.count && !choice->kept[at + 1];
    size_t run = fit->left_out + fit->gap;
    size_t used = choice->used - run + runs * run + fit->gap +
                  fit->measure(choice->cells.items[at], fit->context);
    if (used > fit->room + fit->gap && choice->any_kept)
        return false;
    choice->used = used;
    choice->kept[at] = choice->any_kept = true;
    return true;
}

static bool all_fit(const Choice *choice) {
    const BoardFit *fit = choice->fit;
    size_t used = 0;
    for (size_t i = 0; i < choice->cells.count && used <= fit->room + fit->gap; i++)
        used += fit->measure(choice->cells.items[i], fit->context) + fit->gap;
    return used <= fit->room + fit->gap;
}

static void keep_marked(Choice *choice, Mark mark) {
    for (size_t i = 0; i < choice->cells.count; i++)
        if (choice->cells.items[i]->mark == mark)
            try_keep(choice, i);
}

static void choose_cells(Choice *choice) {
    keep_marked(choice, MARK_NEW);
    keep_marked(choice, MARK_TAKEN);
    size_t count = choice->cells.count;
    bool from_left = true;
    bool from_right = true;
    for (size_t i = 0; i < count && (from_left || from_right); i++) {
        from_left = from_left && (choice->kept[i] || try_keep(choice, i));
        size_t mirror = count - 1 - i;
        from_right = from_right && (choice->kept[mirror] || try_keep(choice, mirror));
    }
}

CellList fit_board(Arena *arena, const PlayRow *row, const BoardFit *fit) {
    Choice choice = {.fit = fit, .used = fit->left_out + fit->gap};
    for (size_t i = 0; i < row->cells.count; i++)
        if (fit->with_taken || row->cells.items[i].mark != MARK_TAKEN)
            LIST_PUSH(arena, &choice.cells, &row->cells.items[i]);
    choice.kept = ARENA_ARRAY(arena, bool, choice.cells.count);
    bool whole = all_fit(&choice);
    if (!whole)
        choose_cells(&choice);
    CellList pieces = {0};
    for (size_t i = 0; i < choice.cells.count; i++)
        if (whole || choice.kept[i])
            LIST_PUSH(arena, &pieces, *choice.cells.items[i]);
        else if (i == 0 || choice.kept[i - 1])
            LIST_PUSH(arena, &pieces, (BoardCell){0});
    return pieces;
}
