// Tables, bar charts and grids.
#include <inttypes.h>
#include <string.h>

#include "base/arithmetic.h"
#include "base/text.h"
#include "base/unicode.h"
#include "view/fit.h"
#include "view/terminal_parts.h"

enum { NARROWEST_COLUMN = 8, NARROWEST_NUMBER = 12, LEAD = 2 };
enum { LONGEST_BAR = 40, LONGEST_GRID_CELL = 12 };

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

static size_t widest_of(const Pen *pen, const StringList *texts, size_t most) {
    size_t widest = 0;
    for (size_t i = 0; i < texts->count; i++)
        widest = size_max(widest, unicode_width(pen_clean(pen, texts->items[i])));
    return size_min(widest, most);
}

void write_bars(Pen *pen, const BarsView *bars) {
    static const char RIGHT[] = "right";
    StringList labels = {0};
    StringList counts = {0};
    double most = bars->full_count ? (double)bars->full_count : 1;
    for (size_t i = 0; i < bars->bars.count; i++) {
        const Bar *bar = &bars->bars.items[i];
        LIST_PUSH(pen->scratch, &labels, bar->label);
        LIST_PUSH(pen->scratch, &counts, arena_format(pen->scratch, "%" PRIu64, bar->count));
        most = (double)bar->count > most ? (double)bar->count : most;
    }
    size_t label_end = widest_of(pen, &labels, pen->style.width / 3);
    size_t count_end = label_end + COLUMN_GAP + widest_of(pen, &counts, pen->style.width);
    size_t taken = count_end + 1 + (bars->right ? sizeof RIGHT : 0);
    size_t room = size_min(size_less(pen->style.width, taken), LONGEST_BAR);
    for (size_t i = 0; i < bars->bars.count; i++) {
        uint64_t count = bars->bars.items[i].count;
        const char *label = pen_fit(pen, labels.items[i], label_end);
        pen_put_right(pen, INK_PLAIN, label, is_whole_number(label) ? label_end : 0);
        bool right = bars->right && bars->right[i];
        pen_put_right(pen, INK_PLAIN, counts.items[i], count_end);
        pen_skip(pen, 1);
        size_t length = (size_t)((double)count / most * (double)room);
        pen_repeat(pen, right ? INK_GOOD : INK_SECOND, pen_pick(pen, "█", "#"), length);
        if (length == 0 && count > 0 && room > 0)
            pen_put(pen, INK_SECOND, pen_pick(pen, "▏", "|"));
        pen_skip(pen, 1);
        pen_put(pen, INK_GOOD, right ? RIGHT : "");
        pen_end_line(pen);
    }
}

typedef struct {
    const GridView *grid;
    size_t margin; // for the row labels
    size_t cell;
    size_t first; // the columns in this panel
    size_t count;
    const char *inked[2]; // the two cells that colour tells apart
} Panel;

static Ink cell_ink(const Panel *panel, const char *cell) {
    for (int i = 0; i < 2; i++)
        if (same_text(cell, panel->inked[i]))
            return ink_of_player(i);
    return INK_PLAIN;
}

static void write_panel_line(Pen *pen, const Panel *panel, const char *label,
                             const StringList *cells, size_t offset) {
    bool heading = cells == &panel->grid->column_labels;
    pen_put_right(pen, INK_FAINT, pen_fit(pen, label, panel->margin), panel->margin);
    for (size_t i = 0; i < panel->count && offset + panel->first + i < cells->count; i++) {
        const char *cell = cells->items[offset + panel->first + i];
        pen_put_right(pen, heading ? INK_FAINT : cell_ink(panel, cell),
                      pen_fit(pen, cell, panel->cell),
                      panel->margin + 1 + (i + 1) * (panel->cell + 1));
    }
    pen_end_line(pen);
}

static void write_panel(Pen *pen, const Panel *panel, const char *corner) {
    const GridView *grid = panel->grid;
    write_panel_line(pen, panel, corner, &grid->column_labels, 0);
    for (size_t row = 0; row < size_max(grid->row_labels.count, 1); row++)
        write_panel_line(pen, panel, grid->row_labels.count ? grid->row_labels.items[row] : "",
                         &grid->cells, row * grid->column_labels.count);
}

// With a multiple of 12 or 4 to a line, the commonest patterns repeat straight down the page.
static size_t cells_per_line(size_t most, size_t wanted) {
    if (wanted <= most || most < 4)
        return size_max(most, 1);
    return most - most % (most >= 12 ? 12 : 4);
}

void write_grid(Pen *pen, const GridView *grid) {
    const char *corner = pen_clean(pen, grid->column_name);
    if (grid->row_labels.count > 0 && grid->row_name)
        corner = arena_format(pen->scratch, "%s\\%s", pen_clean(pen, grid->row_name), corner);
    size_t most = size_min(LONGEST_GRID_CELL, pen->style.width / 3);
    Panel panel = {.grid = grid};
    panel.margin =
        size_max(size_min(unicode_width(corner), most), widest_of(pen, &grid->row_labels, most));
    panel.cell =
        size_max(widest_of(pen, &grid->column_labels, most), widest_of(pen, &grid->cells, most));
    for (size_t i = 0; i < grid->cells.count && !panel.inked[1]; i++)
        if (!same_text(grid->cells.items[i], panel.inked[0]))
            panel.inked[panel.inked[0] != NULL] = grid->cells.items[i];
    size_t columns = grid->column_labels.count;
    size_t per_line =
        cells_per_line((pen->style.width - panel.margin - 1) / (panel.cell + 1), columns);
    for (; panel.first < columns; panel.first += per_line) {
        if (panel.first > 0)
            pen_end_line(pen);
        panel.count = size_min(per_line, columns - panel.first);
        write_panel(pen, &panel, corner);
    }
}
