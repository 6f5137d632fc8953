// Tables: columns where they fit, and otherwise a line for each cell.
#include <string.h>

#include "base/arithmetic.h"
#include "base/text.h"
#include "base/unicode.h"
#include "view/fit.h"
#include "view/terminal_parts.h"

enum { NARROWEST_COLUMN = 8, NARROWEST_NUMBER = 12, LEAD = 2 };

typedef struct {
    size_t width;
    size_t least;   // that it can be narrowed to
    bool has_words; // otherwise numbers, which stand to the right
} Column;

typedef LIST(Column) Columns;

// A number can be shortened, but a word should not be cut. An indent or a mark such as "> " stays
// with the word after it.
static size_t least_width(const Pen *pen, const char *cell) {
    if (is_whole_number(cell))
        return NARROWEST_NUMBER;
    size_t least = NARROWEST_COLUMN;
    for (const char *at = cell; *at; at += strspn(at, " ")) {
        size_t length = at == cell ? strnlen(at, LEAD) : 0;
        length += strcspn(at + length, " ");
        least = size_max(least, unicode_width(arena_slice(pen->scratch, at, length)));
        at += length;
    }
    return least;
}

static void measure_cells(const Pen *pen, const StringList *cells, bool heading, Columns *columns) {
    for (size_t i = 0; i < cells->count; i++) {
        if (i == columns->count)
            LIST_PUSH(pen->scratch, columns, (Column){0});
        const char *cell = pen_clean(pen, cells->items[i]);
        Column *column = &columns->items[i];
        column->width = size_max(column->width, size_min(unicode_width(cell), pen->style.width));
        if (strlen(cell) > column->least)
            column->least = size_max(column->least, least_width(pen, cell));
        column->has_words |= !heading && *cell && !is_whole_number(cell);
    }
}

// Narrows the widest columns until all fit. False if that leaves too little to read.
static bool squeeze(Columns *columns, size_t width) {
    for (;;) {
        size_t total = 0;
        Column *widest = NULL;
        for (size_t i = 0; i < columns->count; i++) {
            Column *column = &columns->items[i];
            total += column->width + (i > 0 ? COLUMN_GAP : 0);
            if (column->width > column->least && (!widest || column->width >= widest->width))
                widest = column;
        }
        if (total <= width || !widest)
            return total <= width;
        widest->width--;
    }
}

static StringList cell_lines(const Pen *pen, const char *cell, size_t width) {
    cell = is_whole_number(cell ? cell : "") ? pen_fit(pen, cell, width) : pen_clean(pen, cell);
    return fit_wrap(pen->scratch, cell, width, 0);
}

static void write_cells(Pen *pen, Ink ink, const StringList *cells, const Columns *columns) {
    StringList *lines = ARENA_ARRAY(pen->scratch, StringList, cells->count);
    size_t height = 1;
    for (size_t i = 0; i < cells->count; i++) {
        lines[i] = cell_lines(pen, cells->items[i], columns->items[i].width);
        height = size_max(height, lines[i].count);
    }
    for (size_t line = 0; line < height; line++) {
        size_t at = 0;
        for (size_t i = 0; i < cells->count; i++) {
            const Column *column = &columns->items[i];
            const char *text = line < lines[i].count ? lines[i].items[line] : "";
            pen_go_to(pen, at);
            pen_put_right(pen, ink, text, column->has_words ? 0 : at + column->width);
            at += column->width + COLUMN_GAP;
        }
        pen_end_line(pen);
    }
}

// For a screen too narrow for columns: each cell on a line of its own.
static void write_record(Pen *pen, const StringList *headings, const StringList *cells) {
    for (size_t i = 0; i < cells->count; i++) {
        const char *cell = pen_clean(pen, cells->items[i]);
        if (!*cell)
            continue;
        const char *heading = i < headings->count ? pen_clean(pen, headings->items[i]) : "";
        pen_go_to(pen, i > 0 ? COLUMN_GAP : 0);
        pen_wrap(pen, INK_PLAIN,
                 arena_format(pen->scratch, "%s%s%s", heading, *heading ? ": " : "", cell),
                 (size_t)2 * COLUMN_GAP, pen->style.width);
    }
}

void write_table(Pen *pen, const TableView *table) {
    Columns columns = {0};
    measure_cells(pen, &table->headings, true, &columns);
    for (size_t i = 0; i < table->rows.count; i++)
        measure_cells(pen, &table->rows.items[i], false, &columns);
    if (columns.count == 0)
        return;
    bool fits = squeeze(&columns, pen->style.width);
    if (fits && table->headings.count > 0)
        write_cells(pen, INK_STRONG, &table->headings, &columns);
    Arena *scratch = pen->scratch;
    pen->scratch = arena_new(); // a table may have a million rows
    for (size_t i = 0; i < table->rows.count; i++) {
        if (fits)
            write_cells(pen, INK_PLAIN, &table->rows.items[i], &columns);
        else
            write_record(pen, &table->headings, &table->rows.items[i]);
        arena_clear(pen->scratch);
    }
    arena_free(pen->scratch);
    pen->scratch = scratch;
}
