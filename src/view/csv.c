#include "view/csv.h"

#include <string.h>

#include "base/text.h"
#include "base/unicode.h"

enum { SPREADSHEET_DIGITS = 15 }; // a longer number is rounded

static bool starts_formula(const char *cell) {
    const char *start = cell + strspn(cell, " \n");
    return *start && strchr("=+-@", *start) && !is_whole_number(start);
}

static bool is_plain_ascii(const char *cell) {
    for (; *cell; cell++)
        if (*cell < ' ' || *cell > '~')
            return false;
    return true;
}

static void add_cell(Text *csv, const char *cell) {
    if (!is_plain_ascii(cell))
        cell = unicode_printable(csv->arena, cell, false);
    bool formula = starts_formula(cell);
    // A semicolon separates cells in countries whose decimal mark is a comma.
    bool quoted = formula || strpbrk(cell, ",;\"\n") || *cell == ' ' || ends_with(cell, " ");
    if (!quoted) {
        text_add(csv, cell);
        return;
    }
    text_add(csv, formula ? "\"'" : "\"");
    for (; *cell; cell++) {
        if (*cell == '"')
            text_add_char(csv, '"');
        text_add_char(csv, *cell);
    }
    text_add_char(csv, '"');
}

void csv_add_row(Text *csv, size_t count, const char *const *cells) {
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            text_add_char(csv, ',');
        add_cell(csv, cells[i] ? cells[i] : "");
    }
    text_add_char(csv, '\n');
}

static bool would_be_converted(const char *text) {
    if (is_whole_number(text))
        return strlen(text) > SPREADSHEET_DIGITS || (text[0] == '0' && text[1]);
    bool only_figures = text[strspn(text, "0123456789 -/:.,%()eE")] == '\0';
    return only_figures && strpbrk(text, "0123456789") && strpbrk(text, "-/:.,%(eE");
}

const char *csv_verbatim(Arena *arena, const char *text) {
    return would_be_converted(text) ? arena_format(arena, "'%s", text) : text;
}

void csv_add_spreadsheet_row(Text *csv, size_t count, const char *const *cells) {
    const char **kept = ARENA_ARRAY(csv->arena, const char *, count);
    for (size_t i = 0; i < count; i++)
        kept[i] = cells[i] ? csv_verbatim(csv->arena, cells[i]) : NULL;
    csv_add_row(csv, count, kept);
}
